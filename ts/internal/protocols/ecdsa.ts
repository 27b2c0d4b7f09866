/** ECDSA with the keys of SEC 1. */
import { OPTION_LOW_S, OPTION_PREHASHED, SIGNATURE_EXTRA_MAX } from '../../generated/constants.gen.ts';
import { assertAttached, assertBytes, lengthOf, randomBytes } from '../bytes.ts';
import { CurvelaneError } from '../errors.ts';
import { ANY_DIGEST, flag, readOptions } from '../options.ts';
import type { BoundCurve } from '../runner.ts';
import { publicKeyReader, type Sec1Exports, sec1Keys } from '../sec1.ts';
import { readDer, writeDer } from '../signatures/der.ts';
import { type Settings, signatureScheme } from '../signatures/scheme.ts';
import type { SignatureExports } from '../signatures/task.ts';
import type { Ecdsa } from '../signatures/types.ts';

function readFormat(format: unknown, width: number): Settings['format'] {
  if (format === undefined || format === 'compact') return undefined;
  if (format === 'der') return { read: (signature) => readDer(signature, width), write: writeDer };
  throw new CurvelaneError('INVALID_PARAMETER', "options.format must be 'compact' or 'der'");
}

function readExtraEntropy(extra: unknown, width: number): Settings['extraEntropy'] {
  if (extra === undefined || extra === false) return undefined;
  if (extra === true) return () => randomBytes(width);
  const name = 'options.extraEntropy';
  assertBytes(extra, name);
  return () => {
    assertAttached(extra, name);
    if (lengthOf(extra) <= SIGNATURE_EXTRA_MAX) return extra;
    throw new CurvelaneError('LIMIT_EXCEEDED', `${name} has more than ${SIGNATURE_EXTRA_MAX} bytes: pass its hash`);
  };
}

/** Those of SHA-1, SHA-2 and SHA-3. Bytes past the order's length are not signed, so a message must not pass for one. */
const DIGEST_LENGTHS = [20, 28, 32, 48, 64];

function checkDigest(digest: Uint8Array, name: string): void {
  const length = lengthOf(digest);
  if (DIGEST_LENGTHS.includes(length)) return;
  throw new CurvelaneError(
    'INVALID_LENGTH',
    `${name} must be a digest of 20, 28, 32, 48 or 64 bytes with prehashed, not ${length}: hash it, or drop the option`,
  );
}

export function ecdsa(curve: BoundCurve<SignatureExports & Sec1Exports>): Ecdsa {
  const keys = sec1Keys(curve);
  const width = keys.lengths.secretKey;

  function readSettings(given: unknown): Settings {
    const options = readOptions(given, ['format', 'prehashed', 'lowS', 'extraEntropy']);
    const isPrehashed = flag(options, 'prehashed');
    return {
      bits: (isPrehashed ? OPTION_PREHASHED : 0) | (flag(options, 'lowS') ? OPTION_LOW_S : 0),
      format: readFormat(options.format, width),
      extraEntropy: readExtraEntropy(options.extraEntropy, width),
      checkMessage: isPrehashed && !(ANY_DIGEST in options) ? checkDigest : undefined,
    };
  }

  const lengths = { ...keys.lengths, signature: 2 * width };
  const rules = { ...keys, name: `ECDSA ${curve.name}`, prefix: 'ecdsa', lengths, readSettings };
  return signatureScheme(rules, curve.runner, publicKeyReader(curve));
}
