// A CommonJS package that requires noble 2.
import { deriveKeypair, generateSeed, sign, verify } from 'ripple-keypairs';
import { check, SECRET_KEY } from './inputs.js';

export default function signOnBothCurves() {
  return ['ed25519', 'ecdsa-secp256k1'].map((algorithm) => {
    const { privateKey, publicKey } = deriveKeypair(generateSeed({ entropy: SECRET_KEY.slice(16), algorithm }));
    const signature = sign('00ff', privateKey);
    check(verify('00ff', signature, publicKey), 'the signature');
    return signature;
  });
}
