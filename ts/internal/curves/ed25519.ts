import {
  OPTION_ZIP215,
  STATUS_MIXED_ORDER,
  STATUS_NOT_CANONICAL,
  STATUS_OFF_CURVE,
  STATUS_SMALL_ORDER,
} from '../../generated/constants.gen.ts';
import type { Bytes } from '../bytes.ts';
import { badPublicKey, checkPublicKey, checkSecretKey, PLAIN_KEYS } from '../keys.ts';
import { flag, readOptions } from '../options.ts';
import { type Backend, Runner } from '../runner.ts';
import { type SignatureRules, signatureScheme, taskRunner } from '../signatures/scheme.ts';
import type { SignatureExports } from '../signatures/task.ts';
import type { Ed25519 } from '../signatures/types.ts';

/** See wasm/conversions.h. */
interface Ed25519Exports extends SignatureExports {
  convert_secret(): void;
  convert_public(): number;
}

export function ed25519On(backends: readonly Backend<Ed25519Exports>[]): Ed25519 {
  const rules: SignatureRules = {
    ...PLAIN_KEYS,
    name: 'Ed25519',
    curve: 'Ed25519',
    lengths: { secretKey: 32, publicKey: 32, signature: 64 },
    pointFaults: {
      [STATUS_OFF_CURVE]: 'it is not on the curve',
      [STATUS_NOT_CANONICAL]: 'its y is not below 2^255 - 19, or its sign bit is set with x = 0',
      [STATUS_SMALL_ORDER]: 'it has small order, so anyone could sign for it',
      [STATUS_MIXED_ORDER]: 'it is outside the group of prime order',
    },
    remedy: (type, length) =>
      type === 'secret' &&
      length === 64 &&
      "importKey from 'curvelane/keys' finds the seed in libsodium's pair; an expanded key has none",
    readSettings: (options) => ({
      bits: flag(readOptions(options, ['zip215']), 'zip215') ? OPTION_ZIP215 : 0,
      format: undefined,
      extraEntropy: undefined,
      checkMessage: undefined,
    }),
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
      checkSecretKey(rules, key, 'secretKey');
      return run(({ exports, secret }) => {
        secret.set(key);
        exports.convert_secret();
        return secret.slice();
      });
    },
  });
}
