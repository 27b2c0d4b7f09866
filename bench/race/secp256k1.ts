/** secp256k1 beside libsecp256k1, as npm's native addon and as WebAssembly. libsecp256k1.c times the same work from C. */
import { equalBytes } from '@noble/curves/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import * as tiny from 'tiny-secp256k1';
import { ecdsaSecp256k1 as ecdsa, schnorr, secp256k1 } from '../../ts/index.ts';
import { callsOn, type Duel } from './duel.ts';
import { BASE_TABLE_RUNS } from './jobs.ts';

/** The part of the package `secp256k1` that is used. */
interface Addon {
  publicKeyCreate(secretKey: Uint8Array): Uint8Array;
  ecdh(publicKey: Uint8Array, secretKey: Uint8Array): Uint8Array;
  ecdsaSign(digest: Uint8Array, secretKey: Uint8Array): { signature: Uint8Array };
  ecdsaVerify(signature: Uint8Array, digest: Uint8Array, publicKey: Uint8Array): boolean;
  ecdsaRecover(signature: Uint8Array, id: number, digest: Uint8Array): Uint8Array;
}

/** Unlike the package's main file, this one cannot fall back to JavaScript. As a variable, it stays out of the bundle. */
const ADDON: string = 'secp256k1/bindings.js';

const KEYS = 64;
const AUXILIARY = new Uint8Array(32);
const COMPRESSED = { compressed: true };
const PREHASHED = { prehashed: true };

/** Inputs, and our answers to them. `struct vector` in libsecp256k1.c has the same members in this order. */
export interface Vector {
  secretKey: Uint8Array;
  publicKey: Uint8Array;
  xOnlyKey: Uint8Array;
  /** Another party's, uncompressed. */
  peerKey: Uint8Array;
  shared: Uint8Array;
  digest: Uint8Array;
  signature: Uint8Array;
  recoverable: Uint8Array;
  schnorrSignature: Uint8Array;
}

export function vectors(): Vector[] {
  return Array.from({ length: KEYS }, () => {
    const { secretKey, publicKey } = secp256k1.keygen(COMPRESSED);
    const peerKey = secp256k1.keygen().publicKey;
    const digest = crypto.getRandomValues(new Uint8Array(32));
    return {
      secretKey,
      publicKey,
      xOnlyKey: schnorr.getPublicKey(secretKey),
      peerKey,
      shared: secp256k1.getSharedSecret(secretKey, peerKey),
      digest,
      signature: ecdsa.sign(digest, secretKey, PREHASHED),
      recoverable: ecdsa.sign(digest, secretKey, { ...PREHASHED, format: 'recoverable' }),
      schnorrSignature: schnorr.sign(digest, secretKey, { extraEntropy: AUXILIARY }),
    };
  });
}

/** tiny-secp256k1 gives x. The addon hashes the compressed point, which is faster than its callback for x. */
function isSharedSecret(x: Uint8Array, theirs: Uint8Array): boolean {
  const hashes = [2, 3].map((prefix) => sha256(Uint8Array.of(prefix, ...x)));
  return [x, ...hashes].some((form) => equalBytes(form, theirs));
}

function ecdhAndEcdsa(inputs: Vector[], addon: Addon | undefined): Duel[] {
  const each = callsOn(inputs);
  const recovering = { ...PREHASHED, ...COMPRESSED };
  const idOf = ({ recoverable }: Vector): tiny.RecoveryIdType => recoverable[64] as tiny.RecoveryIdType;
  return [
    {
      name: 'Public key',
      ours: each((v) => secp256k1.getPublicKey(v.secretKey, COMPRESSED)),
      peers: {
        ...(addon && { addon: each((v) => addon.publicKeyCreate(v.secretKey)) }),
        tiny: each((v) => tiny.pointFromScalar(v.secretKey, true)),
      },
      warmUpRuns: BASE_TABLE_RUNS,
    },
    {
      name: 'Shared secret',
      ours: each((v) => secp256k1.getSharedSecret(v.secretKey, v.peerKey)),
      peers: {
        ...(addon && { addon: each((v) => addon.ecdh(v.peerKey, v.secretKey)) }),
        tiny: each((v) => tiny.pointMultiply(v.peerKey, v.secretKey, true)?.subarray(1)),
      },
      agree: isSharedSecret,
    },
    {
      name: 'ECDSA sign',
      ours: each((v) => ecdsa.sign(v.digest, v.secretKey, PREHASHED)),
      peers: {
        ...(addon && { addon: each((v) => addon.ecdsaSign(v.digest, v.secretKey).signature) }),
        tiny: each((v) => tiny.sign(v.digest, v.secretKey)),
      },
    },
    {
      name: 'ECDSA verify',
      ours: each((v) => ecdsa.verify(v.signature, v.digest, v.publicKey, PREHASHED)),
      peers: {
        ...(addon && { addon: each((v) => addon.ecdsaVerify(v.signature, v.digest, v.publicKey)) }),
        tiny: each((v) => tiny.verify(v.digest, v.publicKey, v.signature, true)),
      },
    },
    {
      name: 'ECDSA recover',
      ours: each((v) => ecdsa.recoverPublicKey(v.recoverable, v.digest, recovering)),
      peers: {
        ...(addon && { addon: each((v) => addon.ecdsaRecover(v.signature, idOf(v), v.digest)) }),
        tiny: each((v) => tiny.recover(v.digest, v.signature, idOf(v), true)),
      },
    },
  ];
}

function bip340(inputs: Vector[]): Duel[] {
  const each = callsOn(inputs);
  const batch = inputs.map((v) => ({ signature: v.schnorrSignature, message: v.digest, publicKey: v.xOnlyKey }));
  const tinyVerifies = (v: Vector): boolean => tiny.verifySchnorr(v.digest, v.xOnlyKey, v.schnorrSignature);
  return [
    {
      name: 'BIP 340 sign',
      ours: each((v) => schnorr.sign(v.digest, v.secretKey, { extraEntropy: AUXILIARY })),
      peers: { tiny: each((v) => tiny.signSchnorr(v.digest, v.secretKey, AUXILIARY)) },
    },
    {
      name: 'BIP 340 verify',
      ours: each((v) => schnorr.verify(v.schnorrSignature, v.digest, v.xOnlyKey)),
      peers: { tiny: each(tinyVerifies) },
    },
    {
      name: 'BIP 340 batch',
      ours: [() => schnorr.verifyBatch(batch).every(Boolean)],
      peers: { tiny: [() => inputs.every(tinyVerifies)] },
      operations: batch.length,
    },
  ];
}

export async function duels(): Promise<Duel[]> {
  const isBrowser = 'document' in globalThis;
  const addon: Addon | undefined = isBrowser ? undefined : (await import(ADDON)).default;
  const inputs = vectors();
  return [...ecdhAndEcdsa(inputs, addon), ...bip340(inputs)];
}
