import { OPTION_KNOWN_KEY, STATUS_BAD_SECRET, STATUS_NO_NONCE } from '../../generated/constants.gen.ts';
import type { Bytes } from '../bytes.ts';
import { CurvelaneError } from '../errors.ts';
import { badSecret, checkSecretKey, generateKey } from '../keys.ts';
import { readOptions } from '../options.ts';
import { checkMessage, type Settings, type SignatureRules } from './rules.ts';
import { Pieces } from './stream.ts';
import type { Message, RunTask, SignatureExports } from './task.ts';
import type { SignatureScheme, Signer, SigningStream } from './types.ts';

type Signing = Pick<SignatureScheme, 'keygen' | 'getPublicKey' | 'sign' | 'signer'>;

/** The methods that take a secret key. */
export function signing(rules: SignatureRules, run: RunTask<SignatureExports>): Signing {
  /** A signer keeps more than the key's own length: all that the module wrote. */
  const publicKeyOf = (secretKey: Uint8Array, length = rules.lengths.publicKey): Bytes | number =>
    run(({ scheme, secret, publicKey }) => {
      secret.set(secretKey);
      return scheme.public_key() || publicKey.slice(0, length);
    });

  function orThrow(outcome: Bytes | number): Bytes {
    if (typeof outcome !== 'number') return outcome;
    if (outcome === STATUS_BAD_SECRET) throw badSecret(rules, 'secretKey');
    if (outcome === STATUS_NO_NONCE) throw new CurvelaneError('UNSUPPORTED_RUNTIME', 'this engine computes wrongly');
    throw new CurvelaneError('INVALID_PARAMETER', 'message changed while it was being signed: sign a copy of it');
  }

  function getPublicKey(secretKey: Uint8Array, options?: unknown): Bytes {
    const inForm = rules.pointForm(options);
    checkSecretKey(rules, secretKey, 'secretKey');
    return inForm(orThrow(publicKeyOf(secretKey)));
  }

  /** `knownKey` is one that the module made for this very secret, and that no caller can reach. */
  function signWith(message: Message, secretKey: Uint8Array, settings: Settings, knownKey?: Bytes): Bytes {
    // This may run the caller's code, as reading the options may, so it comes before any length is believed.
    const extra = settings.extraEntropy?.() ?? settings.context;
    checkMessage(message, 'message', settings);
    checkSecretKey(rules, secretKey, 'secretKey');
    const outcome = run((task) => {
      task.secret.set(secretKey);
      if (knownKey) task.publicKey.set(knownKey);
      const status = task.sign(message, settings.bits | (knownKey ? OPTION_KNOWN_KEY : 0), extra);
      return status || task.signature.slice(0, settings.format?.length ?? rules.lengths.signature);
    });
    return settings.format?.write(orThrow(outcome)) ?? orThrow(outcome);
  }

  function signer(secretKey: Uint8Array, misplacedOptions?: unknown): Signer {
    readOptions(misplacedOptions, []);
    checkSecretKey(rules, secretKey, 'secretKey');
    // The public key comes from the copy, as the original may be changing.
    let copy: Bytes | undefined = new Uint8Array(secretKey);
    const knownKey = orThrow(publicKeyOf(copy, Number.POSITIVE_INFINITY));

    function ownKey(): Bytes {
      if (copy) return copy;
      throw new CurvelaneError('INVALID_SECRET_KEY', 'this signer has been destroyed: make a new one');
    }

    function stream(options?: unknown): SigningStream {
      if (rules.whyNoStream) {
        const fault = `${rules.name} reads a message twice to sign it, so it cannot sign a stream`;
        throw new CurvelaneError('INVALID_PARAMETER', `${fault}: ${rules.whyNoStream}`);
      }
      const settings = rules.readSettings(options);
      ownKey();
      const pieces = new Pieces(run, settings, (task) => task.complete(settings.bits));
      const opened: SigningStream = Object.freeze({
        update(piece: Uint8Array) {
          ownKey();
          pieces.add(piece);
          return opened;
        },
        sign(misplaced?: unknown) {
          readOptions(misplaced, []);
          return pieces.finish((message) => signWith(message, ownKey(), settings, knownKey));
        },
      });
      return opened;
    }

    return Object.freeze({
      publicKey: knownKey.slice(0, rules.lengths.publicKey),
      sign(message: Uint8Array, options?: unknown) {
        const settings = rules.readSettings(options);
        return signWith(message, ownKey(), settings, knownKey);
      },
      stream,
      destroy() {
        copy?.fill(0);
        copy = undefined;
      },
    });
  }

  return {
    keygen: (options?: unknown) => generateKey(rules, options, publicKeyOf),
    getPublicKey,
    sign: (message: Uint8Array, secretKey: Uint8Array, options?: unknown) =>
      signWith(message, secretKey, rules.readSettings(options)),
    signer,
  };
}
