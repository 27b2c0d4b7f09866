/** Ed25519. */
import {
  OPTION_ZIP215,
  STATUS_MIXED_ORDER,
  STATUS_NOT_CANONICAL,
  STATUS_OFF_CURVE,
  STATUS_SMALL_ORDER,
} from '../../generated/constants.gen.ts';
import type { Bytes } from '../bytes.ts';
import { badPublicKey, checkPublicKey, checkSecretKey, PLAIN_KEYS, READ_PUBLIC_KEY } from '../keys.ts';
import { flag, readOptions } from '../options.ts';
import type { BoundCurve } from '../runner.ts';
import { PLAIN_SETTINGS, type SignatureRules } from '../signatures/rules.ts';
import { signatureScheme } from '../signatures/scheme.ts';
import { type SignatureExports, taskRunner } from '../signatures/task.ts';
import type { Ed25519 } from '../signatures/types.ts';

/** See wasm/eddsa.h. */
export interface EddsaExports extends SignatureExports {
  eddsa_check_key(): number;
  eddsa_convert_secret(): void;
  eddsa_convert_public(anyOrder: 0 | 1): number;
}

export function eddsaRules(name: string): SignatureRules {
  return {
    ...PLAIN_KEYS,
    name,
    curve: name,
    prefix: 'eddsa',
    whyNoStream: 'pass it whole, or use ed25519ph',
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
      ...PLAIN_SETTINGS,
      bits: flag(readOptions(options, ['zip215']), 'zip215') ? OPTION_ZIP215 : 0,
    }),
  };
}

export function eddsa({ name, runner }: BoundCurve<EddsaExports>): Ed25519 {
  const rules = eddsaRules(name);
  const run = taskRunner(runner, rules.prefix);

  /** What a call leaves in place of the key, unless it refuses it. */
  function withKey(key: Uint8Array, argument: string, call: (exports: EddsaExports) => number): Bytes {
    checkPublicKey(rules, key, argument);
    const outcome = run(({ exports, publicKey }) => {
      publicKey.set(key);
      return call(exports) || publicKey.slice();
    });
    if (typeof outcome === 'number') throw badPublicKey(rules, argument, outcome);
    return outcome;
  }

  return signatureScheme(rules, runner, {
    [READ_PUBLIC_KEY]: (key: Uint8Array, argument: string) =>
      withKey(key, argument, (exports) => exports.eddsa_check_key()),
    toX25519PublicKey: (key: Uint8Array) => withKey(key, 'publicKey', (exports) => exports.eddsa_convert_public(0)),
    toX25519SecretKey(key: Uint8Array): Bytes {
      checkSecretKey(rules, key, 'secretKey');
      return run(({ exports, secret }) => {
        secret.set(key);
        exports.eddsa_convert_secret();
        return secret.slice();
      });
    },
  });
}
