/** The arguments that every tested version of noble reads alike. Any other is declined. */
import { isBytes, lengthOf } from '../../internal/bytes.ts';
import { fromHex } from '../../internal/codec.ts';
import type { Options } from '../../internal/options.ts';
import { declineUnless } from './shortcut.ts';

export type ReadBytes = (value: unknown) => Uint8Array;

/** Early versions refuse an array of another realm, and all of them believe its `length`. */
export const readBytes: ReadBytes = (value) => {
  declineUnless(value instanceof Uint8Array && isBytes(value) && value.length === lengthOf(value));
  return value;
};

export const readBytesOrHex: ReadBytes = (value) => readBytes(typeof value === 'string' ? fromHex(value) : value);

/** noble 1 takes hex wherever it takes bytes. */
export const readerOf = (version: string): ReadBytes => (version.startsWith('1.') ? readBytesOrHex : readBytes);

/** A plain object with no members but these, and none of them null. Only some versions heed one that is inherited. */
export function plainOptions(names: readonly string[], given: unknown = {}): Options {
  declineUnless(Object.getPrototypeOf(given) === Object.prototype && Object.keys(Object.prototype).length === 0);
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(given))) {
    declineUnless(names.includes(name) && member.enumerable && !member.get && member.value !== null);
  }
  return given as Options;
}
