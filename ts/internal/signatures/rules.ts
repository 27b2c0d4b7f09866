/** What the wrappers need to know of a scheme, and of a call's options. Validation itself is in C. */
import { assertAttached, assertBytes, type Bytes } from '../bytes.ts';
import type { KeyRules } from '../keys.ts';
import { Absorbed } from './task.ts';
import type { SignatureScheme } from './types.ts';

/** What a caller's options come to. */
export interface Settings {
  /** OPTION_ bits for the module. */
  bits: number;
  /** Called once for each signature. */
  extraEntropy: (() => Uint8Array) | undefined;
  /** Ed25519ph's, for signing and verifying. */
  context: Bytes | undefined;
  /** Throws for a message that these options cannot take. */
  checkMessage: ((message: Uint8Array, name: string) => void) | undefined;
  /** For any format but the scheme's usual one. */
  format: Format | undefined;
}

/** From and to the module's form of a signature, which has `length` bytes. A malformed one reads as undefined. */
export interface Format {
  length: number;
  read(signature: Uint8Array): Uint8Array | undefined;
  write(signature: Bytes): Bytes;
}

export const PLAIN_SETTINGS: Settings = {
  bits: 0,
  extraEntropy: undefined,
  context: undefined,
  checkMessage: undefined,
  format: undefined,
};

export interface SignatureRules extends KeyRules {
  name: string;
  /** Of its exports in the module. */
  prefix: string;
  lengths: SignatureScheme['lengths'];
  /** Why it cannot sign a message in pieces, if it cannot. */
  whyNoStream: string | undefined;
  readSettings(options: unknown): Settings;
}

/** A message that has lost its memory would otherwise pass for an empty one. */
export function checkMessage(message: unknown, name: string, settings: Settings): void {
  if (message instanceof Absorbed) return;
  assertBytes(message, name);
  assertAttached(message, name);
  settings.checkMessage?.(message, name);
}
