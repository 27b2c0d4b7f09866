// A DHKEM as the `KemInterface` of @hpke/core.

import { CurvelaneError } from '../internal/errors.ts';
import { membersOf } from '../internal/options.ts';
import type { KeyPair } from '../internal/types.ts';
import { decap, deriveKeyPair, encap, readPublicKey, readSecretKey, type Suite } from './dhkem.ts';
import {
  exportSecret,
  importJwk,
  type KemKey,
  type KemKeyPair,
  unwrapPrivate,
  unwrapPublic,
  wrapPair,
  wrapPublic,
} from './keys.ts';

type Source = ArrayBufferLike | ArrayBufferView;

export interface HpkeCoreKem<Id extends number> {
  readonly id: Id;
  readonly secretSize: number;
  readonly encSize: number;
  readonly publicKeySize: number;
  readonly privateKeySize: number;
  serializePublicKey(key: KemKey): Promise<ArrayBuffer>;
  deserializePublicKey(key: Source): Promise<KemKey>;
  serializePrivateKey(key: KemKey): Promise<ArrayBuffer>;
  deserializePrivateKey(key: Source): Promise<KemKey>;
  importKey(format: 'raw' | 'jwk', key: object, isPublic?: boolean): Promise<KemKey>;
  generateKeyPair(): Promise<KemKeyPair>;
  deriveKeyPair(ikm: Source): Promise<KemKeyPair>;
  encap(params: {
    recipientPublicKey: KemKey;
    senderKey?: KemKey | KemKeyPair;
    ekm?: KemKeyPair | Source;
  }): Promise<{ sharedSecret: ArrayBuffer; enc: ArrayBuffer }>;
  decap(params: { recipientKey: KemKey | KemKeyPair; enc: Source; senderPublicKey?: KemKey }): Promise<ArrayBuffer>;
}

export type HpkeCoreKemClass<Id extends number> = new () => HpkeCoreKem<Id>;

function methodsOf(suite: Suite): HpkeCoreKem<number> {
  const { lengths } = suite.curve;
  const deserializePublicKey = async (key: object): Promise<KemKey> =>
    wrapPublic(suite, readPublicKey(suite, key, 'key'));
  const deserializePrivateKey = async (key: object): Promise<KemKey> =>
    wrapPair(suite, readSecretKey(suite, key)).privateKey;

  function readEphemeral(ekm?: KemKeyPair | Source): KeyPair | Promise<KeyPair> | undefined {
    if (ekm === undefined) return undefined;
    return Object.keys(Object(ekm)).includes('privateKey')
      ? unwrapPrivate(suite, ekm, 'ekm')
      : deriveKeyPair(suite, ekm);
  }

  return {
    id: suite.id,
    secretSize: suite.hashBits / 8,
    encSize: lengths.publicKey,
    publicKeySize: lengths.publicKey,
    privateKeySize: lengths.secretKey,
    serializePublicKey: async (key) => unwrapPublic(suite, key, 'key').slice().buffer,
    serializePrivateKey: async (key) => exportSecret(suite, key).buffer,
    deserializePublicKey,
    deserializePrivateKey,
    async importKey(format, key, isPublic = true) {
      if (format === 'jwk') return importJwk(suite, key, isPublic);
      if (format === 'raw') return isPublic ? deserializePublicKey(key) : deserializePrivateKey(key);
      throw new CurvelaneError('INVALID_PARAMETER', "format must be 'raw' or 'jwk'");
    },
    generateKeyPair: async () => wrapPair(suite, suite.curve.keygen()),
    deriveKeyPair: async (ikm) => wrapPair(suite, await deriveKeyPair(suite, ikm)),

    // Only undefined means that there is no sender. A null must not pass for the mode without authentication.
    async encap(params) {
      const { recipientPublicKey, senderKey, ekm } = membersOf(params, 'recipientPublicKey', 'senderKey', 'ekm');
      const recipient = unwrapPublic(suite, recipientPublicKey, 'recipientPublicKey');
      const sender = senderKey === undefined ? undefined : unwrapPrivate(suite, senderKey, 'senderKey');
      const { sharedSecret, enc } = await encap(suite, recipient, sender, await readEphemeral(ekm));
      return { sharedSecret: sharedSecret.buffer, enc: enc.buffer };
    },
    async decap(params) {
      const { recipientKey, enc, senderPublicKey } = membersOf(params, 'recipientKey', 'enc', 'senderPublicKey');
      const recipient = unwrapPrivate(suite, recipientKey, 'recipientKey');
      const sender =
        senderPublicKey === undefined ? undefined : unwrapPublic(suite, senderPublicKey, 'senderPublicKey');
      return (await decap(suite, enc, recipient, sender)).buffer;
    },
  };
}

/** A class, as the stock KEMs are, so that only the import changes. */
export function hpkeCoreKem<Id extends number>(suite: Suite & { id: Id }): HpkeCoreKemClass<Id> {
  class Dhkem {
    constructor() {
      Object.assign(this, methodsOf(suite));
    }
  }
  return Dhkem as HpkeCoreKemClass<Id>;
}
