import {
  OPTION_ZIP215,
  STATUS_NOT_CANONICAL,
  STATUS_OFF_CURVE,
  STATUS_SMALL_ORDER,
} from '../../generated/constants.gen.ts';
import type { Bytes } from '../bytes.ts';
import { badPublicKey, checkPublicKey } from '../keys.ts';
import { type Backend, Runner } from '../runner.ts';
import { flag, knownOptions } from '../signatures/options.ts';
import { checkSecret, type SignatureRules, signatureScheme, taskRunner } from '../signatures/scheme.ts';
import type { SignatureExports } from '../signatures/task.ts';
import type { Ed25519 } from '../signatures/types.ts';

/** See wasm/conversions.h. */
interface Ed25519Exports extends SignatureExports {
  convert_secret(): void;
  convert_public(): number;
}

export function ed25519On(backends: readonly Backend<Ed25519Exports>[]): Ed25519 {
  const rules: SignatureRules = {
    name: 'Ed25519',
    lengths: { secretKey: 32, publicKey: 32, signature: 64 },
    pointFaults: {
      [STATUS_OFF_CURVE]: 'it is not on the curve',
      [STATUS_NOT_CANONICAL]: 'its y is not below 2^255 - 19, or its sign bit is set with x = 0',
      [STATUS_SMALL_ORDER]: 'it is outside the group of prime order',
    },
    secretRemedy: (length) =>
      length === 64 ? 'Pass the first half, which is the seed: libsodium and NaCl append the public key' : undefined,
    readOptions: (options) => ({ bits: flag(knownOptions(options, ['zip215']), 'zip215', OPTION_ZIP215) }),
  };
  const runner = new Runner(backends);
  const run = taskRunner(runner);

  return signatureScheme(rules, runner, {
    toX25519PublicKey(key: Uint8Array): Bytes {
      checkPublicKey(rules, key, 'publicKey');
      const outcome = run(({ exports, publicKey }) => {
        publicKey.set(key);
        return exports.convert_public() || publicKey.slice();
      });
      if (typeof outcome === 'number') throw badPublicKey(rules, 'publicKey', outcome);
      return outcome;
    },
    toX25519SecretKey(key: Uint8Array): Bytes {
      checkSecret(rules, key);
      return run(({ exports, secret }) => {
        secret.set(key);
        exports.convert_secret();
        return secret.slice();
      });
    },
  });
}
