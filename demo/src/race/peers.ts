import type { CurveName, SchemeName } from '../lib/curves.ts';
import { type Contender, type ExchangeMethods, runOf, type SignatureMethods } from './contender.ts';
import { fetched } from './fetched.ts';

// Each library is fetched only when it is about to run.

/** What a library has on one curve, in curvelane's formats. */
export interface Peer {
  exchange: ExchangeMethods;
  signatures?: SignatureMethods;
  schnorr?: SignatureMethods;
}

/** Without a scheme, the race is on the key exchange. */
function methodsOf(peer: Peer, scheme?: SchemeName): ExchangeMethods | SignatureMethods {
  if (!scheme) return peer.exchange;
  const methods = scheme === 'BIP 340' ? peer.schnorr : peer.signatures;
  if (!methods) throw new Error(`it has no ${scheme}`);
  return methods;
}

async function nobleOn(curve: CurveName): Promise<Peer> {
  if (curve === 'X25519') return import('./noble/x25519.ts');
  if (curve === 'X448') return import('./noble/x448.ts');
  if (curve === 'E-521') return import('./noble/e521.ts');
  if (curve === 'secp256k1') return (await import('./noble/secp256k1.ts')).peer;
  return (await import('./noble/nist.ts')).peers[curve];
}

export function noble(curve: CurveName, scheme?: SchemeName): Contender {
  const origin = curve === 'E-521' ? ', given the parameters of E-521 by this demo' : '';
  return {
    name: 'noble-curves',
    kind: 'peer',
    description: `JavaScript on bigint${origin}`,
    prepare: async (operation, inputs) => runOf(methodsOf(await fetched(nobleOn(curve)), scheme), operation, inputs),
  };
}

export function tinySecp256k1(scheme?: SchemeName): Contender {
  return {
    name: 'tiny-secp256k1',
    kind: 'peer',
    description: 'libsecp256k1, compiled to WebAssembly. It has no hash, so noble-hashes gives its ECDSA one',
    async prepare(operation, inputs) {
      if (typeof WebAssembly !== 'object') throw new Error('it needs WebAssembly');
      return runOf(methodsOf(await fetched(import('./tiny-secp256k1.ts')), scheme), operation, inputs);
    },
  };
}

export function libsodium(curve: CurveName, scheme?: SchemeName): Contender {
  return {
    name: 'libsodium-wrappers',
    kind: 'peer',
    description: 'The C library, compiled to WebAssembly',
    async prepare(operation, inputs) {
      if (curve !== 'X25519') throw new Error(`libsodium has no ${curve}`);
      const { default: sodium } = await fetched(import('libsodium-wrappers'));
      await sodium.ready;
      if (scheme) {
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
