/** A message of 16 MiB, whole and in pieces of 64 KiB, beside libsodium.js. */
import { concatBytes, randomBytes } from '@noble/curves/utils.js';
import sodium, { type StateAddress } from 'libsodium-wrappers-sumo';
import { ecdsaP256, ed25519, ed25519ph } from '../../ts/index.ts';
import type { Duel } from './duel.ts';

const pieces = Array.from({ length: 256 }, () => randomBytes(64 * 1024));
const message = concatBytes(...pieces);

function duel(name: string, ours: () => unknown, theirs: () => unknown, agree?: Duel['agree']): Duel {
  return { name, ours: [ours], peers: { 'libsodium.js': [theirs] }, agree };
}

function fed<Stream extends { update(piece: Uint8Array): unknown }>(stream: Stream): Stream {
  for (const piece of pieces) stream.update(piece);
  return stream;
}

function fedToSodium(state: StateAddress, update: (state: StateAddress, piece: Uint8Array) => void): StateAddress {
  for (const piece of pieces) update(state, piece);
  return state;
}

function eddsa(): Duel[] {
  const { secretKey, publicKey } = ed25519.keygen();
  const both = concatBytes(secretKey, publicKey);
  const [signature, phSignature] = [ed25519, ed25519ph].map(({ sign }) => sign(message, secretKey));
  const sodiumVerifies = (): boolean => sodium.crypto_sign_verify_detached(signature, message, publicKey);
  const sodiumStream = (): StateAddress => fedToSodium(sodium.crypto_sign_init(), sodium.crypto_sign_update);
  return [
    duel(
      'Ed25519 sign',
      () => ed25519.sign(message, secretKey),
      () => sodium.crypto_sign_detached(message, both),
    ),
    duel('Ed25519 verify', () => ed25519.verify(signature, message, publicKey), sodiumVerifies),
    // libsodium streams only Ed25519ph, so here it has the whole message.
    duel('Ed25519 verify in pieces', () => fed(ed25519.verifier(publicKey).stream(signature)).verify(), sodiumVerifies),
    duel(
      'Ed25519ph sign in pieces',
      () => fed(ed25519ph.signer(secretKey).stream()).sign(),
      () => sodium.crypto_sign_final_create(sodiumStream(), both),
    ),
    duel(
      'Ed25519ph verify in pieces',
      () => fed(ed25519ph.verifier(publicKey).stream(phSignature)).verify(),
      () => sodium.crypto_sign_final_verify(sodiumStream(), phSignature, publicKey),
    ),
  ];
}

/** libsodium has no ECDSA, so it only hashes, and our signature must fit its digest. */
function ecdsa(): Duel[] {
  const { secretKey, publicKey } = ecdsaP256.keygen();
  const fits = (signature: Uint8Array, digest: Uint8Array): boolean =>
    ecdsaP256.verify(signature, digest, publicKey, { prehashed: true });
  const sodiumStream = (): StateAddress =>
    fedToSodium(sodium.crypto_hash_sha256_init(), sodium.crypto_hash_sha256_update);
  return [
    duel(
      'ECDSA P-256 sign',
      () => ecdsaP256.sign(message, secretKey),
      () => sodium.crypto_hash_sha256(message),
      fits,
    ),
    duel(
      'ECDSA P-256 sign in pieces',
      () => fed(ecdsaP256.signer(secretKey).stream()).sign(),
      () => sodium.crypto_hash_sha256_final(sodiumStream()),
      fits,
    ),
  ];
}

export async function duels(): Promise<Duel[]> {
  await sodium.ready;
  return [...eddsa(), ...ecdsa()];
}
