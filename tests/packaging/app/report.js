/** Uses every entry point that it is given, synchronously and with no host API, and says what happened. */
import vectors from './vectors.js';

export const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** What the action returns, with bytes as hex, or else the code or the name of its error. */
function outcome(action) {
  try {
    const result = action();
    return ArrayBuffer.isView(result) ? toHex(result) : result;
  } catch (error) {
    return error.code ?? error.name;
  }
}

function firstValid(curve) {
  const { secretKey, publicKey, sharedSecret } = vectors[curve].find(({ error }) => !error);
  return { secretKey: fromHex(secretKey), publicKey: fromHex(publicKey), sharedSecret };
}

function probeCurve(exchange, everyVector) {
  const { secretKey, publicKey } = firstValid(exchange.name);
  const window = Uint8Array.of(0xff, ...secretKey, 0xff).subarray(1, -1);
  return {
    backend: outcome(() => exchange.backend),
    vectors: (everyVector ? vectors[exchange.name] : []).map((vector) =>
      outcome(() => exchange.getSharedSecret(fromHex(vector.secretKey), fromHex(vector.publicKey))),
    ),
    subarray: outcome(() => exchange.getSharedSecret(window, publicKey)),
    empty: outcome(() => exchange.getSharedSecret(new Uint8Array(0), publicKey)),
    string: outcome(() => exchange.getSharedSecret('k'.repeat(secretKey.length), publicKey)),
    batch: outcome(() =>
      exchange.getSharedSecrets(secretKey, [publicKey, publicKey.subarray(1)]).map((r) => r && toHex(r)),
    ),
  };
}

/** Whether two parties with fixed secrets agree, for anything with the shape of a key exchange. */
function agrees({ lengths, getPublicKey, getSharedSecret }) {
  const [a, b] = [3, 5].map((step) => Uint8Array.from({ length: lengths.secretKey }, (_, i) => i * step));
  return toHex(getSharedSecret(a, getPublicKey(b))) === toHex(getSharedSecret(b, getPublicKey(a)));
}

/** Whether a fixed secret's signature verifies, and only for its message. */
function signs({ name, lengths, getPublicKey, sign, verify }) {
  const secret = Uint8Array.from({ length: lengths.secretKey }, (_, i) => i);
  // BIP 340 would draw its auxiliary bytes from the host.
  const isNobleSchnorr = lengths.publicKeyHasPrefix === false;
  const auxiliary = isNobleSchnorr ? secret : name?.startsWith('Schnorr') ? { extraEntropy: secret } : undefined;
  const check = (message) => verify(sign(secret, secret, auxiliary), message, getPublicKey(secret));
  return check(secret) && !check(secret.subarray(1));
}

function doubles({ generator, scalars }) {
  return generator.mul(scalars.element(BigInt(2))).equals(generator.add(generator));
}

function keysSurvive({ importKey, exportKey }) {
  return ['X25519', 'P-521'].every((curve) => {
    const key = importKey(firstValid(curve).secretKey, { curve, type: 'secret' });
    return ['pkcs8', 'pkcs8-pem', 'jwk'].every(
      (format) => toHex(importKey(exportKey(key, format)).secretKey) === toHex(key.secretKey),
    );
  });
}

function labAgrees({ implementations }) {
  const right = implementations
    .filter(({ kind, scheme, supported }) => kind === 'exchange' && vectors[scheme] && supported())
    .map(({ scheme, load }) => {
      const { secretKey, publicKey, sharedSecret } = firstValid(scheme);
      return toHex(load().getSharedSecret(secretKey, publicKey)) === sharedSecret;
    });
  return right.length > 0 && right.every(Boolean);
}

/** A small job for an entry point, which gives true if all is well. */
function works(entry) {
  if (entry.importKey) return keysSurvive(entry);
  if (entry.implementations) return labAgrees(entry);
  if (entry.ristretto255)
    return Object.values(entry)
      .filter(({ generator }) => generator)
      .every(doubles);
  if (entry.grp) return entry.grp.multiply({ limbs: 5, l: 54, c: 7 }, BigInt(6), BigInt(7)).value === BigInt(42);
  if (entry.primeField) {
    const fields = [entry.f25519, entry.f521, entry.f221, entry.primeField(BigInt(101))];
    return fields.map((field) => field.element(BigInt(3))).every((x) => x.inv().mul(x).toBigInt() === BigInt(1));
  }
  const exchanges = Object.values(entry).filter((value) => value.getSharedSecret);
  const signers = Object.values(entry).filter((value) => value.verify);
  return exchanges.length + signers.length > 0 && exchanges.every(agrees) && signers.every(signs);
}

/** `vectorsOn` names the entry points whose curves run all the vectors. */
export function report(entries, vectorsOn = ['curvelane', 'curvelane/js']) {
  const probeCurves = (specifier) =>
    ['x25519', 'x448', 'p256', 'p384', 'p521', 'e521', 'secp256k1'].map((curve) =>
      probeCurve(entries[specifier][curve], vectorsOn.includes(specifier)),
    );
  return {
    exports: mapValues(entries, (entry) => Object.keys(entry).sort()),
    works: mapValues(entries, (entry) => outcome(() => works(entry))),
    curves: { curvelane: probeCurves('curvelane'), 'curvelane/js': probeCurves('curvelane/js') },
    keygen: outcome(() => entries['curvelane/js'].x25519.keygen().secretKey.length),
  };
}
