// Bytes from the text of a field.
import { fromBase64Url } from '../lib/base64.ts';

/** As for the library's keys. */
const MAX_CHARACTERS = 2 ** 20;

export function checkLength(text: string): string {
  if (text.length > MAX_CHARACTERS) throw new Error('this is over 1 MiB, the most that a field takes');
  return text;
}

const digitsOf = (text: string): string => text.replace(/^\s*0x|[\s:]/gi, '');

export const isHex = (text: string): boolean => !/[^\da-f]/i.test(digitsOf(text));

export function fromHex(text: string): Uint8Array<ArrayBuffer> {
  if (!isHex(checkLength(text))) throw new Error('this is not hex');
  const digits = digitsOf(text);
  if (digits.length % 2 === 1) throw new Error('this hex has an odd count of digits');
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

/** Hex digits alone are always hex. */
export function fromHexOrBase64(text: string): Uint8Array<ArrayBuffer> {
  if (isHex(checkLength(text)) || /^\s*0x[\da-f]{16}/i.test(text)) return fromHex(text);
  try {
    return fromBase64Url(text);
  } catch {
    throw new Error('this is neither hex nor base64');
  }
}

export type MessageForm = 'text' | 'hex' | 'digest';

export function readMessage(text: string, form: MessageForm): Uint8Array<ArrayBuffer> {
  return form === 'text' ? new TextEncoder().encode(checkLength(text)) : fromHex(text);
}
