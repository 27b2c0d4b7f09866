/** No option is ignored, none is inherited, and a key or a digest cannot pass for another thing. */
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { DhkemX25519HkdfSha256 } from '../../ts/hpke/index.ts';
import * as curvelane from '../../ts/index.ts';
import { exportKey, importKey } from '../../ts/keys/index.ts';
import * as noble from '../../ts/noble/index.ts';
import { seededBytes } from '../support/bytes.ts';
import { thrownBy } from '../support/curves.ts';
import { inFreshProcess } from '../support/process.ts';

const { ecdsaP256, ed25519, x25519 } = curvelane;
const schemes = Object.values(curvelane).filter(({ keygen }) => keygen);
const message = seededBytes('options')(32);

const curveOf = ({ name }) => name.split(' ').at(-1).replace(/ph$/, '');

/** Every method of a scheme as a function of its options, and of the keys in `pair`. */
function callsOn(scheme, { secretKey, publicKey }) {
  const signature = new Uint8Array(scheme.lengths.signature ?? 0);
  const own = scheme.sign
    ? {
        sign: (options) => scheme.sign(message, secretKey, options),
        verify: (options) => scheme.verify(signature, message, publicKey, options),
        verifyBatch: (options) => scheme.verifyBatch([{ signature, message, publicKey }], options),
        signer: (options) => scheme.signer(secretKey, options),
        verifier: (options) => scheme.verifier(publicKey, options),
      }
    : {
        getPublicKeys: (options) => scheme.getPublicKeys([secretKey], options)[0],
        getSharedSecret: (options) => scheme.getSharedSecret(secretKey, publicKey, options),
        getSharedSecrets: (options) => scheme.getSharedSecrets(secretKey, [publicKey], options),
        scalarMult: (options) => scheme.scalarMult(secretKey.with(-1, 1), publicKey, options),
      };
  return { getPublicKey: (options) => scheme.getPublicKey(secretKey, options), ...own };
}

describe.each(schemes)('$name', (scheme) => {
  const calls = { ...callsOn(scheme, scheme.keygen()), keygen: (options) => scheme.keygen(options).publicKey };
  const curve = curveOf(scheme);

  test.each(Object.entries(calls))('%s refuses an option that it would ignore', (name, call) => {
    for (const options of [
      { compresed: true },
      message,
      Object.create({ compressed: true, lowS: true, zip215: true, extraEntropy: true }),
    ]) {
      const isHarmless = Object.keys(options).length === 0 && !/sign$|verify/.test(name) && !returnsPoints(name);
      if (!isHarmless) expect(thrownBy(() => call(options)).code).toBe('INVALID_PARAMETER');
    }
    if (returnsPoints(name)) expect(call({ compressed: true })).toHaveLength(1 + scheme.lengths.secretKey);
    else expect(thrownBy(() => call({ compressed: true })).code).toBe('INVALID_PARAMETER');
  });

  function returnsPoints(name) {
    return scheme.lengths.publicKey > scheme.lengths.secretKey && /keygen|getPublic|scalarMult/.test(name);
  }

  test("refuses, by name, an imported key of any other curve, and takes its own and a copy of another's", () => {
    const own = importKey(scheme.keygen().secretKey, { curve, type: 'secret' });
    const publicKey = scheme.getPublicKey(own.secretKey);
    const usable = publicKey.length === own.publicKey.length ? own : { ...own, publicKey };
    for (const call of Object.values(callsOn(scheme, usable))) call();
    for (const other of schemes.filter((each) => curveOf(each) !== curve)) {
      const key = importKey(other.keygen().secretKey, { curve: curveOf(other), type: 'secret' });
      const actions = [
        ...Object.entries(callsOn(scheme, key)).flatMap(([name, call]) => (name === 'scalarMult' ? [] : call)),
        ...(scheme.sign ? [] : [() => scheme.scalarMult(own.secretKey, key.publicKey)]),
        () => exportKey({ ...key, curve }, 'jwk'),
        () => importKey(key.publicKey, { curve, type: 'public' }),
      ];
      for (const action of actions) expect(action).toThrow(`is a key for ${key.curve}, not ${curve}`);
    }
  });
});

test("a key's curve is known to the other builds, to noble's names and to HPKE, but not to a copy", async () => {
  const { secretKey, publicKey } = importKey(message, { curve: 'Ed25519', type: 'secret' });
  const required = createRequire(import.meta.url)('curvelane/js');
  for (const curve of [x25519, required.x25519, noble.x25519]) {
    expect(thrownBy(() => curve.getSharedSecret(secretKey, message)).code).toBe('INVALID_SECRET_KEY');
    expect(thrownBy(() => curve.getSharedSecret(message, publicKey)).code).toBe('INVALID_PUBLIC_KEY');
  }
  await expect(new DhkemX25519HkdfSha256().deserializePublicKey(publicKey)).rejects.toThrow('Ed25519, not X25519');
  expect(x25519.getPublicKey(secretKey.slice())).toEqual(x25519.getPublicKey(message));
  expect(x25519.getPublicKey(ed25519.toX25519SecretKey(secretKey))).toEqual(ed25519.toX25519PublicKey(publicKey));
});

test('exportKey takes no passphrase, and the hint no unknown member', () => {
  const key = { curve: 'X25519', ...x25519.keygen() };
  expect(thrownBy(() => exportKey(key, 'pkcs8-pem', { passphrase: 'word' })).code).toBe('INVALID_PARAMETER');
  expect(thrownBy(() => importKey(exportKey(key, 'jwk'), { crv: 'P-256' })).code).toBe('INVALID_PARAMETER');
});

test.each(schemes.filter(({ name }) => name.startsWith('ECDSA')))(
  '$name takes only a digest as prehashed',
  (scheme) => {
    const { secretKey, publicKey } = scheme.keygen();
    const options = { prehashed: true };
    const signature = scheme.sign(message, secretKey, options);
    for (const length of [0, 1, 16, 31, 33, 65, 66, 91, 5000]) {
      const text = new Uint8Array(length);
      const actions = [
        () => scheme.sign(text, secretKey, options),
        () => scheme.signer(secretKey).sign(text, options),
        () => scheme.verify(signature, text, publicKey, options),
        () => scheme.verify(text, text, text, options),
        () => scheme.verifier(publicKey).verify(signature, text, options),
        () => scheme.verifyBatch([{ signature, message: text, publicKey }], options),
      ];
      for (const action of actions) expect(thrownBy(action).code).toBe('INVALID_LENGTH');
    }
  },
);

test.each([ed25519, ecdsaP256])("in a batch of $name, no item's getter can empty another's message", (scheme) => {
  const { secretKey, publicKey } = scheme.keygen();
  const signature = scheme.sign(new Uint8Array(0), secretKey);
  for (const read of [1, 2]) {
    const first = { signature, message: message.slice(), publicKey };
    let reads = 0;
    const second = {
      signature,
      publicKey,
      get message() {
        if (++reads === read) structuredClone(first.message, { transfer: [first.message.buffer] });
        return message;
      },
    };
    if (read === 1) expect(() => scheme.verifyBatch([first, second])).toThrow(/items\[0\].message .* detached/);
    else expect(scheme.verifyBatch([first, second])).toEqual([false, false]);
  }
});

test('nothing that holds a secret comes out of a copy without it', async () => {
  const kem = new DhkemX25519HkdfSha256();
  const pair = await kem.generateKeyPair();
  for (const holder of [pair, pair.privateKey, pair.publicKey, ed25519.signer(message)]) {
    expect(thrownBy(() => structuredClone(holder)).name).toBe('DataCloneError');
  }
  expect(() => JSON.stringify(pair)).toThrow('serialise it');
  const key = importKey(message, { curve: 'X25519', type: 'secret' });
  expect(structuredClone(key)).toEqual(key);
});

test('no member of Object.prototype changes an answer', () => {
  const sources = new URL('../../ts/', import.meta.url);
  const texts = readdirSync(sources, { recursive: true })
    .filter((path) => /^(internal|keys|hpke|noble).*\.ts$/.test(path))
    .map((path) => readFileSync(new URL(path, sources), 'utf8'));
  // Every name that a type of the source calls optional, and the members of a JWK.
  const optional = texts.flatMap((text) => [...text.matchAll(/(\w+)(?:\?[:(]|: [^;\n]* \| undefined)/g)]);
  const names = [...new Set([...optional.map(([, name]) => name), 'kty', 'keys', 'privateKey'])]
    // Node's own HKDF reads this one.
    .filter((name) => name !== 'length');
  expect(names).toEqual(expect.arrayContaining(['prehashed', 'zip215', 'ekm', 'd', 'secretKey', 'prehash']));

  const changed = inFreshProcess(`
    import { ecdsaP256, ed25519, p256, x25519 } from 'curvelane';
    import { DhkemX25519HkdfSha256 } from 'curvelane/hpke';
    import { exportKey, importKey } from 'curvelane/keys';
    import * as noble from 'curvelane/noble';
    const secret = new Uint8Array(32).fill(7);
    const [identity, zeros] = [new Uint8Array(32).with(0, 1), new Uint8Array(32)];
    const kem = new DhkemX25519HkdfSha256();
    const pair = await kem.deriveKeyPair(secret);
    async function answers() {
      const point = p256.getPublicKey(secret);
      const publicKey = x25519.getPublicKey(secret);
      const jwk = exportKey({ curve: 'X25519', publicKey }, 'jwk');
      const first = await kem.encap({ recipientPublicKey: pair.publicKey });
      const second = await kem.encap({ recipientPublicKey: pair.publicKey });
      const opened = await kem.decap({ recipientKey: pair.privateKey, enc: first.enc });
      return JSON.stringify([
        point, p256.getSharedSecret(secret, point), p256.keygen().publicKey.length, jwk, importKey(jwk),
        importKey(exportKey({ curve: 'P-256', publicKey: point }, 'spki-pem')),
        ...[undefined, {}].map((options) => [
          ecdsaP256.sign(secret, secret, options), ed25519.sign(secret, secret, options), noble.p256.sign(secret, secret, options),
          ed25519.verify(Uint8Array.of(...identity, ...zeros), secret, identity, options),
        ]),
        Buffer.from(first.enc).equals(Buffer.from(second.enc)), Buffer.from(opened).equals(Buffer.from(first.sharedSecret)),
      ]);
    }
    const clean = await answers();
    const changed = [];
    for (const name of ${JSON.stringify(names)}) {
      for (const value of [true, 'der', secret]) {
        Object.prototype[name] = value;
        const polluted = await answers().catch((error) => error.message);
        delete Object.prototype[name];
        if (polluted !== clean) changed.push(name + ': ' + polluted.slice(0, 80));
      }
    }
    console.log(JSON.stringify(changed));`);
  expect(changed).toEqual([]);
});
