import { HDKey } from '@scure/bip32';
import { check, SECRET_KEY, toHex } from './inputs.js';

export default function deriveAndSign() {
  const key = HDKey.fromMasterSeed(SECRET_KEY).derive("m/44'/0'/0'/0/1");
  const digest = new Uint8Array(32).fill(9);
  const signature = key.sign(digest);
  check(key.verify(digest, signature), 'the signature');
  return [toHex(signature), HDKey.fromExtendedKey(key.publicExtendedKey).deriveChild(2).publicExtendedKey];
}
