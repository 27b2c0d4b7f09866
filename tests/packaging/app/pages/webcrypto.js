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

async function exchange(curve, algorithm) {
  const ours = curve.keygen();
  const theirs = await crypto.subtle.generateKey(algorithm, true, ['deriveBits']);
  const theirPublicKey = new Uint8Array(await crypto.subtle.exportKey('raw', theirs.publicKey));
  const peer = await crypto.subtle.importKey('raw', ours.publicKey, algorithm, true, []);
  const bits = 8 * curve.lengths.sharedSecret;
  const derived = await crypto.subtle.deriveBits({ ...algorithm, public: peer }, theirs.privateKey, bits);
  return { ours: toHex(curve.getSharedSecret(ours.secretKey, theirPublicKey)), theirs: toHex(new Uint8Array(derived)) };
}

async function signBothWays(scheme, algorithm) {
  const message = crypto.getRandomValues(new Uint8Array(100));
  const ours = scheme.keygen();
  const theirs = await crypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);
  const theirPublicKey = new Uint8Array(await crypto.subtle.exportKey('raw', theirs.publicKey));
  const theirSignature = new Uint8Array(await crypto.subtle.sign(algorithm, theirs.privateKey, message));
  const ourPublicKey = await crypto.subtle.importKey('raw', ours.publicKey, algorithm, true, ['verify']);
  return {
    weAccept: scheme.verify(theirSignature, message, theirPublicKey),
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
