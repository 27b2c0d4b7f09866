import type { CurveName } from '../lib/curves.ts';
import { type Contender, type ExchangeMethods, isOnSignatures, runOf, type SignatureMethods } from './contender.ts';

// Each library is fetched only when it is about to run.

async function nobleOn(curve: CurveName): Promise<{ exchange: ExchangeMethods; signatures?: SignatureMethods }> {
  if (curve === 'X25519') return import('./noble/x25519.ts');
  if (curve === 'X448') return import('./noble/x448.ts');
  if (curve === 'E-521') return import('./noble/e521.ts');
  return (await import('./noble/nist.ts')).curves[curve];
}

export function noble(curve: CurveName): Contender {
  const origin = curve === 'E-521' ? ', given the parameters of E-521 by this demo' : '';
  return {
    name: 'noble-curves',
    kind: 'peer',
    description: `JavaScript on bigint${origin}`,
    async prepare(operation, inputs) {
      const { exchange, signatures } = await nobleOn(curve);
      return runOf(isOnSignatures(operation) && signatures ? signatures : exchange, operation, inputs);
    },
  };
}

export function libsodium(curve: CurveName): Contender {
  return {
    name: 'libsodium-wrappers',
    kind: 'peer',
    description: 'The C library, compiled to WebAssembly',
    async prepare(operation, inputs) {
      if (curve !== 'X25519') throw new Error(`libsodium has no ${curve}`);
      const { default: sodium } = await import('libsodium-wrappers');
      await sodium.ready;
      if (isOnSignatures(operation)) {
        // Its secret key holds the public key too, which spares it a multiplication.
        const secretKey = Uint8Array.of(...inputs.secretKey, ...inputs.publicKey);
        const methods = { sign: sodium.crypto_sign_detached, verify: sodium.crypto_sign_verify_detached };
        return runOf(methods, operation, { ...inputs, secretKey });
      }
      const library = { getPublicKey: sodium.crypto_scalarmult_base, getSharedSecret: sodium.crypto_scalarmult };
      return runOf(library, operation, inputs);
    },
  };
}
