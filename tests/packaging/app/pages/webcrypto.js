/** Each side takes the other's public key. The results are pairs of secrets that should be equal, and verdicts on signatures. */
import entries from '../entries-by-url.js';
import { toHex } from '../report.js';
import { send } from '../send.js';

const ecdh = (namedCurve) => ({ name: 'ECDH', namedCurve });
const ecdsa = (namedCurve, hash) => ({ name: 'ECDSA', namedCurve, hash });

const EXCHANGES = { p256: ecdh('P-256'), p384: ecdh('P-384'), p521: ecdh('P-521'), x25519: { name: 'X25519' } };
const SIGNATURES = {
  ecdsaP256: ecdsa('P-256', 'SHA-256'),
  ecdsaP384: ecdsa('P-384', 'SHA-384'),
  ecdsaP521: ecdsa('P-521', 'SHA-512'),
  ed25519: { name: 'Ed25519' },
};

/** Half of all P-521 values have a leading zero, so several rounds meet one. */
const ROUNDS = 12;

/** Nothing is left to chance: WebKitGTK fails on a 25519 key or secret with a leading zero (WebKit bug 307095). */
let state = 1;
function seededBytes(length) {
  return Uint8Array.from({ length }, () => {
    state = (state * 48271) % 0x7fffffff;
    return state >> 8;
  });
}

const seededPair = (scheme) => scheme.keygen(seededBytes(scheme.lengths.seed));

function importSecret({ secretKey, publicKey }, algorithm, usage) {
  const base64url = (bytes) =>
    btoa(String.fromCharCode(...bytes))
      .replaceAll('+', '-')
      .replaceAll('/', '_')
      .replaceAll('=', '');
  const [x, y] = [publicKey.subarray(1, 1 + secretKey.length), publicKey.subarray(1 + secretKey.length)];
  const point = algorithm.namedCurve
    ? { kty: 'EC', crv: algorithm.namedCurve, x: base64url(x), y: base64url(y) }
    : { kty: 'OKP', crv: algorithm.name, x: base64url(publicKey) };
  return crypto.subtle.importKey('jwk', { ...point, d: base64url(secretKey) }, algorithm, false, [usage]);
}

async function exchange(curve, algorithm) {
  const [ours, theirs] = [seededPair(curve), seededPair(curve)];
  const secret = await importSecret(theirs, algorithm, 'deriveBits');
  const peer = await crypto.subtle.importKey('raw', ours.publicKey, algorithm, true, []);
  const derived = await crypto.subtle.deriveBits(
    { ...algorithm, public: peer },
    secret,
    8 * curve.lengths.sharedSecret,
  );
  return {
    ours: toHex(curve.getSharedSecret(ours.secretKey, theirs.publicKey)),
    theirs: toHex(new Uint8Array(derived)),
  };
}

async function signBothWays(scheme, algorithm) {
  const [ours, theirs, message] = [seededPair(scheme), seededPair(scheme), seededBytes(100)];
  const secret = await importSecret(theirs, algorithm, 'sign');
  const theirSignature = new Uint8Array(await crypto.subtle.sign(algorithm, secret, message));
  const ourPublicKey = await crypto.subtle.importKey('raw', ours.publicKey, algorithm, true, ['verify']);
  return {
    weAccept: scheme.verify(theirSignature, message, theirs.publicKey),
    theyAccept: await crypto.subtle.verify(algorithm, ourPublicKey, scheme.sign(message, ours.secretKey), message),
  };
}

async function onBothBuilds(algorithms, job) {
  const results = {};
  for (const [name, algorithm] of Object.entries(algorithms)) {
    const schemes = Array(ROUNDS).fill([entries.curvelane[name], entries['curvelane/js'][name]]).flat();
    results[name] = await Promise.all(schemes.map((scheme) => job(scheme, algorithm)));
  }
  return results;
}

send({ exchanges: await onBothBuilds(EXCHANGES, exchange), signatures: await onBothBuilds(SIGNATURES, signBothWays) });
