/** secp256k1 and the NIST curves in noble 1. It takes hex, signs a digest, and has objects for signatures. */
import { fromBigInt, toBigInt } from '../../internal/numbers.ts';
import type { Ecdsa } from '../../internal/signatures/types.ts';
import type { NistKeyExchange } from '../../internal/types.ts';
import { ecdsaCalls, type NobleEcdsaOptions } from '../ecdsa.ts';
import { plainOptions, readBytesOrHex as read, readBytes } from './arguments.ts';
import { compactOf, type PointClass, type Signature, type SignatureClass, withRecovery } from './recovery.ts';
import { declineUnless, type NobleCurve, type Shortcuts, wrapCurve } from './shortcut.ts';

interface Curve extends NobleCurve {
  readonly CURVE: { readonly lowS: boolean };
  readonly ProjectivePoint: PointClass;
  readonly Signature: SignatureClass & Record<'fromCompact' | 'fromDER', (bytes: Uint8Array) => Signature>;
}

const DER_SEQUENCE = 0x30;

export function wrapWeierstrass1(curve: Curve, version: string, exchange: NistKeyExchange, ecdsa: Ecdsa): Curve {
  const calls = ecdsaCalls(exchange, ecdsa);
  const width = exchange.lengths.secretKey;

  const readSecretKey = (key: unknown): Uint8Array => read(typeof key === 'bigint' ? fromBigInt(key, width) : key);

  /** Most versions refuse a compressed point whose x is zero. */
  function readPublicKey(key: unknown): Uint8Array {
    const bytes = read(key);
    declineUnless(bytes.subarray(1, 1 + width).some(Boolean));
    return bytes;
  }

  /** Unless it is told the format, noble tries DER first. Only some versions heed that option, so it must agree. */
  function readSignature(signature: unknown, format: unknown): Signature {
    if (format === undefined && signature instanceof curve.Signature) return signature;
    if (format === undefined && Object.getPrototypeOf(signature) === Object.prototype) return signature as Signature;
    const bytes = read(signature);
    const isDer = bytes[0] === DER_SEQUENCE;
    declineUnless(format === undefined || format === (isDer ? 'der' : 'compact'));
    return isDer ? curve.Signature.fromDER(bytes) : curve.Signature.fromCompact(bytes);
  }

  function sign(message: unknown, secretKey: unknown, given: unknown): Signature {
    const options = plainOptions(['prehash', 'lowS', 'extraEntropy'], given);
    // Before 1.9.5, passing any options makes a low S the default. Before 1.4, `extraEntropy: false` is an error.
    const { prehash = false, lowS = (given !== undefined && version < '1.9.5') || curve.CURVE.lowS } = options;
    const { extraEntropy } = options;
    declineUnless(extraEntropy !== false || version >= '1.4');
    if (typeof extraEntropy === 'object') readBytes(extraEntropy);
    const settings = { prehash, lowS, extraEntropy, format: 'recovered' } as NobleEcdsaOptions;
    const signed = calls.sign(read(message), readSecretKey(secretKey), settings);
    return new curve.Signature(toBigInt(signed.subarray(1, -width)), toBigInt(signed.subarray(-width)), signed[0]);
  }

  function verify(signature: unknown, message: unknown, publicKey: unknown, given: unknown): boolean {
    // Where a version's default lets a high S pass, it is noble that says so.
    const { prehash = false, lowS = curve.CURVE.lowS, format } = plainOptions(['prehash', 'lowS', 'format'], given);
    const compact = compactOf(readSignature(signature, format), ecdsa);
    return calls.verify(compact, read(message), readPublicKey(publicKey), { prehash, lowS } as NobleEcdsaOptions);
  }

  const shortcuts: Shortcuts = {
    getPublicKey: (secretKey: unknown, isCompressed?: boolean) =>
      calls.getPublicKey(readSecretKey(secretKey), isCompressed),
    getSharedSecret: (secretKey: unknown, publicKey: unknown, isCompressed?: boolean) =>
      calls.getSharedSecret(readSecretKey(secretKey), readPublicKey(publicKey), isCompressed),
    sign,
    verify,
  };
  return wrapCurve(curve, shortcuts, () => ({
    Signature: withRecovery(curve.Signature, curve.ProjectivePoint, read, ecdsa) as Curve['Signature'],
  }));
}
