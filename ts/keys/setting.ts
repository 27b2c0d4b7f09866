// Where a bare key may stand in a text: alone, in the one setting, or in a WireGuard file.

import { badFormat } from './faults.ts';
import { contains, opensWith, shapeOf } from './text.ts';
import type { KeyHint } from './types.ts';

export interface Value {
  /** Without the quotes round it. */
  text: string;
  hint: KeyHint;
  /** False if its name calls it something other than the hint does. */
  fitsName: boolean;
}

/** The shape of `NAME=` before a value, or of `NAME: ` with any of YAML's marks for a block. Hex may open as `ab: cd:`. */
const NAME = /^(?!AA:\s+AA:)A[A. ]*?(?: ?= ?(?=[^=\s])|:\s+(?:[|>]A?\s+)?)/;
/** A longer name may be a key in base64 with its padding, unless it is written as a variable's. */
const LONGEST_NAME = 42;
const YAML_START = '---\n';
const WIREGUARD_NAMES = { secret: 'privatekey', public: 'publickey' };

export const notAlone = (): Error =>
  badFormat('is not PEM, DER, JWK, OpenSSH or one bare key', "pass the key's value alone, or the contents of its file");

function unquoted(text: string): string {
  const trimmed = text.trim();
  return /^(["'`])\1$/.test(shapeOf(trimmed.slice(0, 1) + trimmed.slice(-1))) ? trimmed.slice(1, -1).trim() : trimmed;
}

/** The name in lower case, which is empty if there is none, and the value. */
function split(setting: string): { name: string; text: string } {
  const length = NAME.exec(shapeOf(setting.slice(0, 200)))?.[0].length ?? 0;
  const name = setting.slice(0, length).split(/[=:]/)[0].trim();
  if (name.length > LONGEST_NAME && !/^[A-Z ]+(_[A-Z\d]+)+$/.test(name)) throw notAlone();
  return { name: name.toLowerCase(), text: unquoted(setting.slice(length)) };
}

/** A name never chooses a value, but it can show that a secret is about to be taken for a public key, or the reverse. */
function fitsName(name: string, { type }: KeyHint): boolean {
  const [isSecret, isPublic] = [/priv|secret|seed/.test(name), /public|pub_?key|pub$/.test(name)];
  return !/preshared|psk/.test(name) && (isSecret === isPublic || isSecret === (type === 'secret'));
}

/** The one value, or in a WireGuard file each that has the hinted type. */
export function readSetting(text: string, hint: KeyHint): Value[] {
  if (!contains(text, '[Interface]') && !contains(text, '[Peer]')) {
    const { name, text: value } = split(unquoted(opensWith(text, YAML_START) ? text.slice(YAML_START.length) : text));
    return [{ text: value, hint, fitsName: fitsName(name, hint) }];
  }

  const { type } = hint;
  if (!type) throw badFormat('is a WireGuard file', "say with a hint whether its 'secret' or its peer's 'public' key");
  const values = text
    .split('\n')
    .map(split)
    .filter(({ name }) => name === WIREGUARD_NAMES[type]);
  if (values.length === 0) throw badFormat(`is a WireGuard file with no ${type} key`, 'check the hint');
  return values.map((value) => ({
    text: value.text,
    hint: { curve: 'X25519', type, encoding: 'base64' },
    fitsName: true,
  }));
}
