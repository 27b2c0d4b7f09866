/** ECDSA with the keys of SEC 1. */
import {
  OPTION_LOW_S,
  OPTION_PREHASHED,
  OPTION_RECOVERABLE,
  SIGNATURE_EXTRA_MAX,
} from '../../generated/constants.gen.ts';
import { assertAttached, assertBytes, type Bytes, lengthOf, randomBytes } from '../bytes.ts';
import { CurvelaneError } from '../errors.ts';
import { ANY_DIGEST, flag, type Options, readOptions } from '../options.ts';
import type { BoundCurve } from '../runner.ts';
import { compress, publicKeyReader, type Sec1Exports, sec1Keys } from '../sec1.ts';
import { readDer, writeDer } from '../signatures/der.ts';
import { checkMessage, type Format, type Settings } from '../signatures/rules.ts';
import { signatureScheme } from '../signatures/scheme.ts';
import { type SignatureExports, taskRunner } from '../signatures/task.ts';
import type { Ecdsa, SignatureFormat } from '../signatures/types.ts';

function formatsOf(width: number): Readonly<Record<SignatureFormat, Format>> {
  const asItIs = <Signature>(signature: Signature): Signature => signature;
  return {
    compact: { length: 2 * width, read: asItIs, write: asItIs },
    der: { length: 2 * width, read: (signature) => readDer(signature, width), write: writeDer },
    recoverable: { length: 2 * width + 1, read: asItIs, write: asItIs },
  };
}

function oneOf(formats: readonly SignatureFormat[], given: unknown, name: string): SignatureFormat {
  if (formats.includes(given as SignatureFormat)) return given as SignatureFormat;
  throw new CurvelaneError('INVALID_PARAMETER', `${name} must be one of '${formats.join("', '")}'`);
}

const FORMATS = ['compact', 'der', 'recoverable'] as const;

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

/** See wasm/ecdsa.h. Each gives 0 or 1. */
interface EcdsaExports extends SignatureExports, Sec1Exports {
  ecdsa_recover(): number;
  ecdsa_is_in_range(): number;
}

export function ecdsa(curve: BoundCurve<EcdsaExports>): Ecdsa {
  const keys = sec1Keys(curve);
  const width = keys.lengths.secretKey;
  const formats = formatsOf(width);
  const run = taskRunner(curve.runner, 'ecdsa');

  function settingsOf(options: Options, format: SignatureFormat): Settings {
    const isPrehashed = flag(options, 'prehashed');
    return {
      bits:
        (isPrehashed ? OPTION_PREHASHED : 0) |
        (flag(options, 'lowS', curve.lowS) ? OPTION_LOW_S : 0) |
        (format === 'recoverable' ? OPTION_RECOVERABLE : 0),
      format: formats[format],
      context: undefined,
      extraEntropy: readExtraEntropy(options.extraEntropy, width),
      checkMessage: isPrehashed && !(ANY_DIGEST in options) ? checkDigest : undefined,
    };
  }

  function readSettings(given: unknown): Settings {
    const options = readOptions(given, ['format', 'prehashed', 'lowS', 'extraEntropy']);
    const { format = 'compact' } = options;
    return settingsOf(options, oneOf(FORMATS, format, 'options.format'));
  }

  function recoverPublicKey(signature: Uint8Array, message: Uint8Array, given?: unknown): Bytes | null {
    const options = readOptions(given, ['prehashed', 'lowS', 'compressed']);
    const settings = settingsOf(options, 'recoverable');
    const isCompressed = flag(options, 'compressed');
    assertBytes(signature, 'signature');
    checkMessage(message, 'message', settings);
    if (lengthOf(signature) !== formats.recoverable.length) return null;
    const key = run((task) => {
      task.signature.set(signature);
      task.complete(settings.bits);
      return task.withMessage(message, task.exports.ecdsa_recover) ? task.publicKey.slice() : null;
    });
    return key && isCompressed ? compress(key) : key;
  }

  function convertSignature(signature: Uint8Array, from: SignatureFormat, to: SignatureFormat): Bytes {
    const source = formats[oneOf(FORMATS, from, 'from')];
    const target = formats[oneOf(['compact', 'der'], to, 'to')];
    assertBytes(signature, 'signature');
    const numbers = source.read(signature);
    if (numbers && lengthOf(numbers) !== source.length) {
      const fault = `must be ${source.length} bytes as '${from}' on ${curve.name}, not ${lengthOf(numbers)}`;
      throw new CurvelaneError('INVALID_LENGTH', `signature ${fault}: check its format and its curve`);
    }
    const compact =
      numbers &&
      run((task) => {
        task.signature.set(numbers);
        task.complete(from === 'recoverable' ? OPTION_RECOVERABLE : 0);
        return task.exports.ecdsa_is_in_range() && task.signature.slice(0, target.length);
      });
    if (compact) return target.write(compact);
    const fault = numbers
      ? 'has an r, an s or a recovery id that is out of range'
      : 'is not strict DER of two numbers that fit';
    throw new CurvelaneError(
      'INVALID_PARAMETER',
      `signature ${fault} for ${curve.name}: check its format and its curve`,
    );
  }

  const lengths = { ...keys.lengths, signature: 2 * width };
  const rules = {
    ...keys,
    name: `ECDSA ${curve.name}`,
    prefix: 'ecdsa',
    whyNoStream: undefined,
    lengths,
    readSettings,
  };
  return signatureScheme(rules, curve.runner, { recoverPublicKey, convertSignature, ...publicKeyReader(curve) });
}
