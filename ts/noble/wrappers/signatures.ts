/** Ed25519 and BIP 340, in any version of noble. */
import { flag } from '../../internal/options.ts';
import type { Ed25519, Schnorr } from '../../internal/signatures/types.ts';
import { plainOptions, readerOf } from './arguments.ts';
import { type NobleCurve, wrapCurve } from './shortcut.ts';

export function wrapEddsa(curve: NobleCurve, version: string, scheme: Ed25519): NobleCurve {
  const read = readerOf(version);
  return wrapCurve(curve, {
    getPublicKey: (secretKey: unknown) => scheme.getPublicKey(read(secretKey)),
    sign(message: unknown, secretKey: unknown, options: unknown) {
      plainOptions([], options);
      return scheme.sign(read(message), read(secretKey));
    },
    verify(signature: unknown, message: unknown, publicKey: unknown, options: unknown) {
      // The flag is checked and not used: what the strict rules accept, every version accepts with either value.
      flag(plainOptions(['zip215'], options), 'zip215');
      return scheme.verify(read(signature), read(message), read(publicKey));
    },
  });
}

export function wrapBip340(curve: NobleCurve, version: string, scheme: Schnorr): NobleCurve {
  const read = readerOf(version);
  return wrapCurve(curve, {
    getPublicKey: (secretKey: unknown) => scheme.getPublicKey(read(secretKey)),
    sign: (message: unknown, secretKey: unknown, auxRand: unknown) =>
      scheme.sign(read(message), read(secretKey), { extraEntropy: auxRand === undefined || read(auxRand) }),
    verify: (signature: unknown, message: unknown, publicKey: unknown) =>
      scheme.verify(read(signature), read(message), read(publicKey)),
  });
}
