/** The Schnorr signatures of BIP 340. */
import { BIP340_AUX_BYTES } from '../../generated/constants.gen.ts';
import { assertAttached, isBytes, lengthOf, randomBytes } from '../bytes.ts';
import { CurvelaneError, wrongType } from '../errors.ts';
import { PLAIN_KEYS } from '../keys.ts';
import { readOptions } from '../options.ts';
import type { BoundCurve } from '../runner.ts';
import { type Sec1Exports, sec1Keys } from '../sec1.ts';
import { PLAIN_SETTINGS, type Settings, type SignatureRules } from '../signatures/rules.ts';
import { signatureScheme } from '../signatures/scheme.ts';
import type { SignatureExports } from '../signatures/task.ts';
import type { Schnorr } from '../signatures/types.ts';

function readAuxiliary(extra: unknown = true): Settings['extraEntropy'] {
  const name = 'options.extraEntropy';
  if (extra === true) return () => randomBytes(BIP340_AUX_BYTES);
  if (!isBytes(extra)) throw wrongType(name, `true or a Uint8Array of ${BIP340_AUX_BYTES} bytes`, extra);
  return () => {
    assertAttached(extra, name);
    if (lengthOf(extra) === BIP340_AUX_BYTES) return extra;
    throw new CurvelaneError('INVALID_LENGTH', `${name} must be ${BIP340_AUX_BYTES} bytes, not ${lengthOf(extra)}`);
  };
}

export function bip340(curve: BoundCurve<SignatureExports & Sec1Exports>): Schnorr {
  const keys = sec1Keys(curve);
  const width = keys.lengths.secretKey;
  const rules: SignatureRules = {
    ...keys,
    name: `Schnorr ${curve.name}`,
    prefix: 'bip340',
    whyNoStream: 'pass it whole, or sign its hash',
    lengths: { secretKey: width, publicKey: width, signature: 2 * width },
    compressedLength: undefined,
    pointForm: PLAIN_KEYS.pointForm,
    remedy: (type, length) =>
      type === 'secret' ? keys.remedy(type, length) : length > width && 'Of a SEC 1 key, pass x alone: subarray(1, 33)',
    readSettings: (options) => ({
      ...PLAIN_SETTINGS,
      extraEntropy: readAuxiliary(readOptions(options, ['extraEntropy']).extraEntropy),
    }),
  };
  return signatureScheme(rules, curve.runner, {});
}
