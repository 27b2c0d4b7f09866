// Undoes what URLs, markup, shells, terminals and source code do to text.

import { fromCharCodes } from '../internal/codec.ts';
import { contains, mapText, replaceEach } from './text.ts';

const [NEWLINE, SPACE, QUOTE] = [0x0a, 0x20, 0x22];
/** Backslash, percent, ampersand and Escape. The pattern is tried only there, so it meets no bare digit. */
const OPENERS = [0x5c, 0x25, 0x26, 0x1b];

/** Each may have been applied many times over. The groups are: hex, three times; decimal; and a name, twice. */
const ESCAPE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours open with Escape.
  /\\+u([\da-f]{4})|(?:\\+x|%(?:25)*)([\da-f]{2})|&(?:amp;)*(?:#x(\w{1,6})|#(\d{1,7})|(\w{2,7}));|\\+([nrt]|01[25])?|\x1b\[[\d;]{0,16}m/iy;

const ENTITIES = new Map(
  Object.entries({ quot: 34, apos: 34, plus: 43, sol: 47, equals: 61, lt: 60, gt: 62, amp: 38 }),
);

/** What an escape stands for. A lone backslash and a colour stand for nothing. */
function codeOf([, unit, byte, hex = unit ?? byte, decimal, entity, control]: RegExpExecArray): number | undefined {
  if (hex || decimal) return Number(decimal ?? `0x${hex}`);
  if (entity) return ENTITIES.get(entity) ?? SPACE;
  return control ? NEWLINE : undefined;
}

function undoEscapes(text: string): string {
  if (!OPENERS.some((code) => text.includes(String.fromCharCode(code)))) return text;
  const codes: number[] = [];
  for (let at = 0; at < text.length; ) {
    ESCAPE.lastIndex = at;
    const escaped = OPENERS.includes(text.charCodeAt(at)) && ESCAPE.exec(text);
    const code = escaped ? codeOf(escaped) : text.charCodeAt(at);
    if (code !== undefined) codes.push(code);
    at += escaped ? escaped[0].length : 1;
  }
  return fromCharCodes(codes);
}

/** The text without escapes or invisible characters, and with one kind each of line break, space and quotation mark. */
export function plainText(source: string): string {
  // A UTF-16 file that was read as UTF-8 has replacement characters for its mark, and NUL between its letters.
  const text = source.includes('\0') ? replaceEach(source, '\0\ufffd') : source;
  // A form writes a space as '+', which no JWK holds otherwise.
  const spaced = text.includes('%22kty') ? replaceEach(text, '+', ' ') : text;
  // Outside PEM and JWK, '\x' marks the hex of a bare key.
  const escaped =
    text.includes('\\x') && !contains(text, 'BEGIN') && !contains(text, 'kty') ? text.split('\\x').join(' 0x') : spaced;

  // Twice, for JSON that was put in a URL or in markup.
  return mapText(undoEscapes(undoEscapes(escaped)), (code) => {
    if (code === 0xad || (code >= 0x200b && code <= 0x200f) || code === 0x2060 || code === 0xfeff) return undefined;
    if (code === 0x27 || (code >= 0x2018 && code <= 0x201f)) return QUOTE;
    if (code === NEWLINE || code === 0x0d || code === 0x2028 || code === 0x2029) return NEWLINE;
    const isWideSpace = (code >= 0x2000 && code <= 0x200a) || code === 0x202f || code === 0x3000;
    return code <= SPACE || code === 0xa0 || isWideSpace ? SPACE : code;
  });
}
