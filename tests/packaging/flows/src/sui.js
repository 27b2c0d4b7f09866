import { PasskeyKeypair } from '@mysten/sui/keypairs/passkey';
import { p256 } from '@noble/curves/nist.js';
import { check, SECRET_KEY, toHex } from './inputs.js';

/** In place of the browser's authenticator. */
const provider = {
  async get(challenge) {
    const clientDataJSON = new TextEncoder().encode(JSON.stringify({ challenge: toHex(challenge) }));
    const authenticatorData = new Uint8Array(37);
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', clientDataJSON));
    const signature = p256.sign(Uint8Array.of(...authenticatorData, ...digest), SECRET_KEY, { format: 'der' });
    return { response: { authenticatorData, clientDataJSON, signature } };
  },
};

/** Both steps go through noble's `Signature`. */
export default async function signWithPasskey() {
  const publicKey = p256.getPublicKey(SECRET_KEY);
  const candidates = (await PasskeyKeypair.signAndRecover(provider, publicKey)).map((key) => toHex(key.toRawBytes()));
  check(candidates.includes(toHex(publicKey)), 'the recovered key');
  return [candidates, await new PasskeyKeypair(publicKey, provider).signPersonalMessage(publicKey)];
}
