/** secp256k1 and the NIST curves in noble 2, whose arguments are those of 'curvelane/noble'. */
import type { Ecdsa } from '../../internal/signatures/types.ts';
import type { NistKeyExchange } from '../../internal/types.ts';
import { ecdsaCalls, type NobleEcdsaOptions } from '../ecdsa.ts';
import { plainOptions, readBytes } from './arguments.ts';
import { type PointClass, type SignatureClass, withRecovery } from './recovery.ts';
import { type NobleCurve, type Shortcuts, wrapCurve } from './shortcut.ts';

interface Curve extends NobleCurve {
  readonly Point: PointClass;
  readonly Signature: SignatureClass;
}

function readOptions(given: unknown): NobleEcdsaOptions {
  const options = plainOptions(['prehash', 'lowS', 'format', 'extraEntropy'], given);
  if (typeof options.extraEntropy === 'object') readBytes(options.extraEntropy);
  return options;
}

export function wrapWeierstrass2(curve: Curve, _version: string, exchange: NistKeyExchange, ecdsa: Ecdsa): Curve {
  const calls = ecdsaCalls(exchange, ecdsa);
  const shortcuts: Shortcuts = {
    getPublicKey: (secretKey: unknown, isCompressed?: boolean) =>
      calls.getPublicKey(readBytes(secretKey), isCompressed),
    getSharedSecret: (secretKey: unknown, publicKey: unknown, isCompressed?: boolean) =>
      calls.getSharedSecret(readBytes(secretKey), readBytes(publicKey), isCompressed),
    sign: (message: unknown, secretKey: unknown, options: unknown) =>
      calls.sign(readBytes(message), readBytes(secretKey), readOptions(options)),
    verify: (signature: unknown, message: unknown, publicKey: unknown, options: unknown) =>
      calls.verify(readBytes(signature), readBytes(message), readBytes(publicKey), readOptions(options)),
    recoverPublicKey: (signature: unknown, message: unknown, options: unknown) =>
      calls.recoverPublicKey(readBytes(signature), readBytes(message), readOptions(options)),
  };
  return wrapCurve(curve, shortcuts, () => ({
    Signature: withRecovery(curve.Signature, curve.Point, readBytes, ecdsa),
  }));
}
