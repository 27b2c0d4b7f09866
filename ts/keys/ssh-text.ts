// OpenSSH's public keys as text: a line of .pub, authorized_keys or known_hosts, and the block of RFC 4716.

import { fromBase64 } from '../internal/codec.ts';
import { badFormat, truncated } from './faults.ts';
import { readSshPublic } from './ssh.ts';
import { contains, findShapes, opensWith, replaceEach } from './text.ts';
import type { Claim, Finding } from './types.ts';

const [BEGIN, END] = ['BEGIN', 'END'].map((word) => `---- ${word} SSH2 PUBLIC KEY ----`);

function readDigits(digits: string): Claim {
  const bytes = fromBase64(digits);
  if (!bytes) throw truncated('its OpenSSH key is not whole base64');
  return readSshPublic(bytes);
}

/** Whether this word is a key's type, and the next its base64. */
const isTypeAt = (word: string, at: number, words: readonly string[]): boolean =>
  at + 1 < words.length && opensWith(words[at + 1], 'AAAA') && opensWith(word, 'ssh-', 'ecdsa-', 'sk-');

function readAt(words: readonly string[], at: number): Claim {
  if (words.slice(Math.max(0, at - 2), at).some((word) => word.endsWith('@revoked'))) {
    throw badFormat('is a key that known_hosts marks as revoked', 'do not trust it');
  }
  return readDigits(words[at + 1]);
}

/** Takes a key with its comment and the values of its options out of a line. A marker and hosts may come before it. */
export function takeSshLine(words: string[], found: Finding[]): string[] {
  const at = words.findIndex(isTypeAt);
  if (at < 0) return words;
  const before = words.slice(0, at).map((word) => word.split('="')[0]);
  const isEmbedded = at > 2 || before.some((word) => /["'{]/.test(word)) || /["'\\]/.test(words[at + 1]);
  if (isEmbedded) return words;
  found.push(readAt(words, at));
  return before;
}

/** The keys that stand in other text, as in a string of JSON. */
export function findQuotedSshKeys(text: string): Claim[] {
  const words = contains(text, ' AAAA') ? findShapes(text, /[^\s"'`]+/g) : [];
  return words.flatMap((word, at) => (isTypeAt(word, at, words) ? [readAt(words, at)] : []));
}

/** Takes the blocks of RFC 4716 out of the text. A header has a colon, and goes on after a backslash. */
export function takeSshBlocks(text: string, found: Finding[]): string {
  if (!contains(text, BEGIN)) return text;
  const lines = text.split('\n').map((line) => line.trim());
  const rest: string[] = [];
  let body: string[] | undefined;
  for (const line of lines.filter(Boolean)) {
    if (!body && line === BEGIN) body = [];
    else if (body && line === END) {
      const isDigits = (each: string, i: number, all: string[]): boolean =>
        !each.includes(':') && !all[i - 1]?.endsWith('\\');
      found.push(readDigits(replaceEach(body.filter(isDigits).join(''), ' ')));
      body = undefined;
    } else (body ?? rest).push(line);
  }
  if (body) throw truncated('its SSH2 block has no END line');
  return rest.join('\n');
}
