// Only its types are checked.
import * as core from '@hpke/core';
import { DhkemP384HkdfSha384, KEM_DHKEM_X448_HKDF_SHA512 } from 'curvelane/hpke';
import * as hpke from 'hpke';

const kem = new DhkemP384HkdfSha384();
const suite = new core.CipherSuite({ kem, kdf: new core.HkdfSha384(), aead: new core.Aes256Gcm() });
await suite.createSenderContext({ recipientPublicKey: (await kem.generateKeyPair()).publicKey });

await new hpke.CipherSuite(KEM_DHKEM_X448_HKDF_SHA512, hpke.KDF_HKDF_SHA512, hpke.AEAD_AES_256_GCM).GenerateKeyPair();
