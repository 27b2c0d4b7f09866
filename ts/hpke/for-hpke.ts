// A DHKEM as the `KEMFactory` of the package hpke.

import { decap, deriveKeyPair, encap, readPublicKey, readSecretKey, type Suite } from './dhkem.ts';
import { exportSecret, type KemKey, unwrapPrivate, unwrapPublic, wrapPair, wrapPublic } from './keys.ts';

/** That package asks less of a key than `CryptoKey` has. */
export interface HpkeKey {
  readonly algorithm: { name: string };
  readonly extractable: boolean;
  readonly type: string;
}

export interface HpkeKem {
  readonly id: number;
  readonly type: 'KEM';
  readonly name: string;
  readonly Nsecret: number;
  readonly Nenc: number;
  readonly Npk: number;
  readonly Nsk: number;
  DeriveKeyPair(ikm: Uint8Array, extractable: boolean): Promise<{ publicKey: HpkeKey; privateKey: HpkeKey }>;
  GenerateKeyPair(extractable: boolean): Promise<{ publicKey: HpkeKey; privateKey: HpkeKey }>;
  SerializePublicKey(key: HpkeKey): Promise<Uint8Array>;
  DeserializePublicKey(key: Uint8Array): Promise<HpkeKey>;
  SerializePrivateKey(key: HpkeKey): Promise<Uint8Array>;
  DeserializePrivateKey(key: Uint8Array, extractable: boolean): Promise<HpkeKey>;
  Encap(pkR: HpkeKey): Promise<{ shared_secret: Uint8Array; enc: Uint8Array }>;
  Decap(enc: Uint8Array, skR: HpkeKey): Promise<Uint8Array>;
}

export function hpkeKem(suite: Suite): () => HpkeKem {
  const { id, curve, hashBits } = suite;
  return () => ({
    id,
    type: 'KEM',
    name: `DHKEM(${curve.name}, HKDF-SHA${hashBits})`,
    Nsecret: hashBits / 8,
    Nenc: curve.lengths.publicKey,
    Npk: curve.lengths.publicKey,
    Nsk: curve.lengths.secretKey,
    DeriveKeyPair: async (ikm, extractable) => wrapPair(suite, await deriveKeyPair(suite, ikm), extractable),
    GenerateKeyPair: async (extractable) => wrapPair(suite, curve.keygen(), extractable),
    SerializePublicKey: async (key) => unwrapPublic(suite, key, 'key').slice(),
    DeserializePublicKey: async (key) => wrapPublic(suite, readPublicKey(suite, key, 'key')),
    SerializePrivateKey: async (key) => exportSecret(suite, key as KemKey),
    DeserializePrivateKey: async (key, extractable) =>
      wrapPair(suite, readSecretKey(suite, key), extractable).privateKey,
    async Encap(pkR) {
      const { sharedSecret, enc } = await encap(suite, unwrapPublic(suite, pkR, 'publicKey'));
      return { shared_secret: sharedSecret, enc };
    },
    Decap: async (enc, skR) => decap(suite, enc, unwrapPrivate(suite, skR, 'privateKey')),
  });
}
