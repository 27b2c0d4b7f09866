// Each takes two builds of one app, sets them up, and returns a round. A round throws unless the two sides agree.
import { multiaddrConnectionPair } from '@libp2p/utils';
import { bech32 } from '@scure/base';

export const ED25519_SUITE = 'MLS_128_DHKEMX25519_AES128GCM_SHA256_Ed25519';
export const P521_SUITE = 'MLS_256_DHKEMP521_AES256GCM_SHA512_P521';
const FILE = Uint8Array.from({ length: 1024 }, (_, i) => i);
const P256_BASE = '036b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296';

function assertSame(first, second, what) {
  if (first.length === 0 || String(first) !== String(second)) throw new Error(`the two sides differ in ${what}`);
}

/** Noise XX, in which each peer proves its identity. */
export async function handshake(first, second) {
  const peers = [await first.createPeer(), await second.createPeer()];
  return async () => {
    const [outbound, inbound] = multiaddrConnectionPair();
    const [dialled, accepted] = await Promise.all([
      peers[0].encrypter.secureOutbound(outbound),
      peers[1].encrypter.secureInbound(inbound),
    ]);
    assertSame([dialled.remotePeer, accepted.remotePeer], [peers[1].id, peers[0].id], 'who they are');
  };
}

/** A group that the builds join in turn. In a round the next member commits, and all the others process that. */
export async function commit(first, second, suite, size = 8) {
  const members = [];
  for (let i = 0; i < size; i++) members.push(await [first, second][i % 2].createMember(`member ${i}`, suite));
  const [founder, ...guests] = members;
  const welcome = await founder.invite(guests.map(({ keyPackage }) => keyPackage));
  for (const guest of guests) await guest.join(welcome);

  let turn = 0;
  return async () => {
    const sender = members[turn++ % size];
    const message = await sender.commit();
    for (const member of members.filter((each) => each !== sender)) {
      await member.receive(message);
      assertSame(member.authenticator(), sender.authenticator(), 'their epoch');
    }
  };
}

/** The first makes a key pair, and decapsulates what the second encapsulates for it. */
export function encapsulation({ kem: first }, { kem: second }) {
  const seed = FILE.slice(0, first.lengths.seed);
  assertSame(first.keygen(seed).publicKey, second.keygen(seed).publicKey, 'the key of a seed');
  return () => {
    const { publicKey, secretKey } = first.keygen();
    const { cipherText, sharedSecret } = second.encapsulate(publicKey);
    assertSame(first.decapsulate(cipherText, secretKey), sharedSecret, 'their secret');
  };
}

function encrypt({ Encrypter }, recipient) {
  const encrypter = new Encrypter();
  encrypter.addRecipient(recipient);
  return encrypter.encrypt(FILE);
}

/** The second encrypts 1 KiB for the first, which decrypts it. */
export async function roundTrip(first, second, generate = 'generateX25519Identity') {
  const identity = await first[generate]();
  const recipient = await first.identityToRecipient(identity);
  return async () => {
    const decrypter = new first.Decrypter();
    decrypter.addIdentity(identity);
    assertSame(await decrypter.decrypt(await encrypt(second, recipient)), FILE, 'the file');
  };
}

/** Only hardware decrypts for age's P-256 recipients. So both encrypt with the same randomness, and must give one file. */
export function taggedFile(first, second) {
  const point = Uint8Array.from(P256_BASE.match(/../g), (pair) => Number.parseInt(pair, 16));
  const recipient = bech32.encodeFromBytes('age1tag', point);
  return async () => {
    crypto.getRandomValues = (bytes) => bytes.fill(0xf7);
    try {
      assertSame(await encrypt(first, recipient), await encrypt(second, recipient), 'the file');
    } finally {
      delete crypto.getRandomValues;
    }
  };
}
