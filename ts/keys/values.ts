// Finds what may be a key among other text: in a configuration, a script, source code or authorized_keys.

import { findShapes, shapeOf } from './text.ts';

export interface Value {
  /** Its digits, which may go on over several lines; and then without a short last line, which may be a shell's EOF. */
  readings: string[];
  /** What the name before it calls it, in lower case. */
  name: string;
}

/** Shapes: at least 28 bytes of hex in an array or with separators, or a long run of digits and the lines of digits that follow it. */
const VALUE = /\bA{3,4}(?:,\s*A{3,4}\b){27,}|\b(AA|AAAA)(?:[:,\s]\s*\1\b){27,}|A{38,}(?: *\n\n? *A+(?==*[" ]*$))*=*/gm;
/** Anything else beside a value makes it a part of something: of a path, a token, a long name or a mistyped key. */
const BEFORE = /^$|[\s"`=:>(,[{|]/;
const AFTER = /^$|^[\s"`<>),;\]}&#|@]|^\.\s*$/;
/** Words that stand between a name and its value, as in `- name: KEY, value: ...`. */
const NO_NAME = /^\W*(value|string)?\W*$/;
const NAME_LENGTH = 100;
const SHORT_LINE = 24;

export function findValues(text: string): Value[] {
  const values: Value[] = [];
  let previousEnd = 0;
  for (const { found, at } of findShapes(text, VALUE)) {
    const end = at + found.length;
    if (!BEFORE.test(text.charAt(at - 1)) || !AFTER.test(shapeOf(text.slice(end, end + 2)))) continue;
    const phrases = text
      .slice(Math.max(previousEnd, at - NAME_LENGTH), at)
      .toLowerCase()
      .split(/[\n,;&{]/);
    const lastLine = found.lastIndexOf('\n');
    const readings = lastLine > found.length - SHORT_LINE ? [found, found.slice(0, lastLine)] : [found];
    values.push({ readings, name: phrases.filter((phrase) => !NO_NAME.test(phrase)).pop() ?? '' });
    previousEnd = end;
  }
  return values;
}

/** What a value is by its name, if that says. A preshared key, a hash and a token have the length of a key too. */
export function roleOf({ name }: Value): 'secret' | 'public' | 'other' | undefined {
  if (/shared|psk|(sha-?\d|fingerprint|hash|digest|token|passw)(?!.*key)/.test(name)) return 'other';
  if (/(priv|secret|seed|(\b|_)sk\b)(?!.*pub)/.test(name)) return 'secret';
  return /pub|(\b|_)pk\b/.test(name) ? 'public' : undefined;
}
