import type { ImportedKey } from 'curvelane/keys';
import type { CurveName } from '../lib/curves.ts';
import { toHex } from '../lib/format.ts';
import { exchangeOn } from '../lib/library.ts';
import { messageOf, serve } from '../lib/serve.ts';
import { webCrypto } from '../lib/webcrypto.ts';
import { complaintOf } from './attempt.ts';
import { BAD_KEYS, type Fault } from './bad-keys.ts';
import { type Format, read, write } from './key-text.ts';
import { sign } from './signing.ts';

export interface Party {
  generated: number[];
  /** The secret key as typed, in place of the generated one. */
  secret?: string;
  /** The other party's public key, as typed. Undefined takes the real one. */
  received?: string;
  /** Spoils the real key on its way. */
  fault?: Fault;
}

export interface Outcome {
  /** What the two fields hold. */
  secret: string;
  received: string;
  secretError?: string;
  receivedError?: string;
  /** Whether the key that arrived is a good one, but not the one that was sent. */
  isSubstituted?: boolean;
  /** In hex. */
  publicKey?: string;
  shared?: string;
  webCrypto?: { shared: string } | { unavailable: string };
}

export interface Request {
  curve: CurveName;
  format: Format;
  parties: Party[];
}

function exchange({ curve, format, parties }: Request): Promise<Outcome[]> {
  // The library's own error would advise a programmer.
  if (typeof WebAssembly !== 'object') throw new Error('this view needs WebAssembly, which is switched off here');
  const secrets = parties.map(({ secret, generated }) => {
    const secretKey = Uint8Array.from(generated);
    return secret ?? write({ curve, secretKey, publicKey: exchangeOn(curve).getPublicKey(secretKey) }, format);
  });
  const keys = secrets.map((secret) => read(secret, curve, 'secret'));

  const outcomes = parties.map(async (party, index): Promise<Outcome> => {
    const own = keys[index];
    const sent = keys[1 - index].value?.publicKey;
    const received = party.received ?? (sent ? deliver(curve, sent, format, party.fault) : '');
    const publicKey = own.value && toHex(own.value.publicKey);
    const outcome = { secret: secrets[index], received, secretError: own.error, publicKey };
    // With no key to send, the other party's field already shows why.
    if (party.received === undefined && !sent) return outcome;

    const peer = read(received, curve, 'public');
    if (!own.value || !peer.value) return { ...outcome, receivedError: peer.error };
    try {
      const isSubstituted = sent && toHex(sent) !== toHex(peer.value.publicKey);
      return { ...outcome, isSubstituted, ...(await agree(curve, own.value, peer.value)) };
    } catch (error) {
      return { ...outcome, receivedError: complaintOf(error) };
    }
  });
  return Promise.all(outcomes);
}

async function agree(curve: CurveName, own: ImportedKey, peer: ImportedKey): Promise<Partial<Outcome>> {
  const { publicKey } = own;
  const secretKey = own.secretKey as Uint8Array<ArrayBuffer>;
  const shared = toHex(exchangeOn(curve).getSharedSecret(secretKey, peer.publicKey));
  try {
    const { importSecret, importPeer, sharedSecret } = webCrypto(curve);
    const theirs = await sharedSecret(await importSecret({ secretKey, publicKey }), await importPeer(peer.publicKey));
    return { shared, webCrypto: { shared: toHex(theirs) } };
  } catch (refusal) {
    return { shared, webCrypto: { unavailable: messageOf(refusal) } };
  }
}

function deliver(curve: CurveName, publicKey: Uint8Array, format: Format, fault?: Fault): string {
  return fault ? toHex(BAD_KEYS[fault].spoil(curve, publicKey)) : write({ curve, publicKey }, format);
}

const tasks = { exchange, sign };
export type Tasks = typeof tasks;
serve(tasks);
