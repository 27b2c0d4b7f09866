import { Decrypter, Encrypter, generateHybridIdentity, identityToRecipient } from 'age-encryption';
import { check, toHex } from './inputs.js';

/** Its hybrid of ML-KEM and X25519 does not use WebCrypto. */
export default async function encryptAndDecrypt() {
  const identity = await generateHybridIdentity();
  const [encrypter, decrypter] = [new Encrypter(), new Decrypter()];
  encrypter.addRecipient(await identityToRecipient(identity));
  decrypter.addIdentity(identity);
  const file = await encrypter.encrypt('hello');
  check((await decrypter.decrypt(file, 'text')) === 'hello', 'the text');
  return toHex(file);
}
