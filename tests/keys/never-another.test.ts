// Wraps, cuts, comments out and embeds a key, or sets a second beside it. The result is that key or a refusal.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { e521 } from '../../ts/e521.ts';
import { exportKey, importKey } from '../../ts/keys/index.ts';
import { seededBytes, toHex } from '../support/bytes.ts';
import { vectors } from '../support/curves.ts';
import { attempt, base58, base64, base64url, FACTS, seededSample } from './samples.ts';

const numRuns = Number(process.env.CURVELANE_FUZZ_RUNS ?? 4000) / 8;
const seed = Number(process.env.CURVELANE_FUZZ_SEED ?? 1);
const options = { timeout: Math.max(120_000, 10 * numRuns) };

const FORMATS = ['pkcs8', 'sec1', 'spki'].flatMap((format) => [format, `${format}-pem`]);
FORMATS.push('jwk', 'public-jwk', 'cose', 'openssh', 'openssh-public');

/** The key as text in every format that its curve has. */
function textsOf(key) {
  const bare = ['secret', 'public'].flatMap((type) =>
    [toHex, base64, base64url, base58].flatMap((encode) => {
      const digits = encode(key[`${type}Key`]);
      return [digits, `KEY=${digits}\n`].map((text) => ({ key, type, text, isBare: true }));
    }),
  );
  const described = FORMATS.flatMap((format) => {
    const type = /spki|public|cose/.test(format) ? 'public' : 'secret';
    try {
      const file = exportKey(key, format);
      return [{ key, type, text: file.kty ? JSON.stringify(file) : file.buffer ? base64(file) : file }];
    } catch {
      return [];
    }
  });
  return [...bare, ...described];
}

function keysOn(curve) {
  return [0, 1, 2, 3].map((i) => {
    if (curve !== 'E-521') return seededSample(curve, `never another ${i}`).key;
    const secretKey = seededBytes(`never another ${i}`)(66);
    return { curve, secretKey, publicKey: e521.getPublicKey(secretKey) };
  });
}

const AGE = vectors('key-files')
  .files.filter((text) => /^age/i.test(text))
  .map((text) => ({ key: importKey(text), type: text.startsWith('AGE') ? 'secret' : 'public', text }));

const place = fc.noBias(fc.nat(9999));
const wrapped = fc
  .tuple(fc.integer({ min: 2, max: 80 }), fc.constantFrom('\n', '\r\n  ', ' ', '\\n', '\\\n', '" +\n"', '\n# '))
  .map(([width, glue]) => {
    const wrap = (text) => text.replace(new RegExp(`[\\w+/-]{${width}}`, 'g'), `$&${glue}`);
    return Object.assign(wrap, { wraps: true, opensComments: glue.includes('#') });
  });
const cut = place.chain((at) =>
  fc.constantFrom(
    (text) => text.slice(0, at % text.length),
    (text) => text.slice(0, -1 - (at % 9)),
    (text) => text.replace(new RegExp(`[\\w+/-]{${1 + (at % 8)}}(?=["=\n])`), ''),
    (text) =>
      text
        .split('\n')
        .toSpliced(at % 5, 1)
        .join('\n'),
  ),
);
const commentedOut = fc
  .constantFrom('# ', '#', '// ', '; ')
  .map((mark) => Object.assign((text) => text.replace(/^/gm, mark), { commentsOut: true }));
const embedded = fc.constantFrom(
  (text) => JSON.stringify({ id: 7, privateKey: text }),
  (text) => `<key>${text}</key>`,
  (text) => `const key = ${JSON.stringify(text)};`,
  (text) => `key: |\n${text.replace(/^/gm, '  ')}`,
  (text) => `PORT=1\nKEY="${text}"\n`,
  (text) => encodeURIComponent(text),
  (text) => base64(Buffer.from(text)),
);
const saved = fc.constantFrom(String, Buffer.from, (text) => Buffer.from(`\ufeff${text}`, 'utf16le'));
const joint = fc.constantFrom('\n', '\r\n\r\n');

describe.each([...Object.keys(FACTS), 'E-521'])('%s', (curve) => {
  const texts = [...keysOn(curve).flatMap(textsOf), ...(curve === 'X25519' ? AGE : [])];
  const written = fc.constantFrom(...texts);
  const twoKeys = fc.tuple(written, written).filter(([a, b]) => a.key !== b.key && a.type === b.type);

  /** Whether it was read. Its public half says which key that was. */
  function isRead(input, { key, type, isBare }, hasHint) {
    const result = attempt(input, hasHint || isBare ? { curve, type } : undefined);
    if (result) expect(toHex(result.publicKey), String(input)).toBe(toHex(key.publicKey));
    return Boolean(result);
  }

  test('wrapped, cut, commented out or embedded', options, () => {
    const counts = [0, 0];
    const changes = fc.array(fc.oneof(wrapped, commentedOut, embedded), { maxLength: 2 });
    const property = fc.property(written, fc.option(cut, { freq: 2 }), changes, saved, fc.boolean(), (...drawn) => {
      const [sample, shorten, steps, save, hasHint] = drawn;
      // Base58 has no fixed length, so a key that has lost its end, to a cut or a comment, may be the whole of another.
      const losesDigits = shorten || steps.some((change) => change.opensComments);
      fc.pre(!losesDigits || !sample.text.includes(base58(sample.key[`${sample.type}Key`])));
      // Wrapping a comment frees its later digits, and those may be the whole of a bare key.
      const isHintedDigits = sample.isBare || (hasHint && /^[\w+/=]+$/.test(sample.text));
      fc.pre(!(isHintedDigits && steps[0]?.commentsOut && steps[1]?.wraps));
      const text = steps.reduce((result, change) => change(result), shorten?.(sample.text) ?? sample.text);
      counts[Number(isRead(save(text), sample, hasHint))]++;
    });
    fc.assert(property, { numRuns, seed });
    expect(Math.min(...counts)).toBeGreaterThan(numRuns / 20);
  });

  test('two keys are refused', options, () => {
    const property = fc.property(twoKeys, joint, saved, ([first, second], glue, save) => {
      const hint = { curve, type: first.type };
      fc.pre(attempt(first.text, hint) && attempt(second.text, hint));
      expect(attempt(save(first.text + glue + second.text), hint)).toBeUndefined();
    });
    fc.assert(property, { numRuns: numRuns / 2, seed });
  });

  test('a key that is commented out changes nothing', options, () => {
    const property = fc.property(twoKeys, commentedOut, fc.boolean(), ([live, old], comment, isAbove) => {
      const parts = [comment(old.text), live.text];
      const text = (isAbove ? parts : parts.reverse()).join('\n');
      expect(isRead(text, live, true), text).toBe(isRead(live.text, live, true));
    });
    fc.assert(property, { numRuns: numRuns / 2, seed });
  });

  test('nor does one in a member, a comment or an option', options, () => {
    const carriers = texts.filter(({ text }) => /^(\{|ssh-|ecdsa-)/.test(text));
    const hidden = (text, other) =>
      text.startsWith('{')
        ? [JSON.stringify({ kid: other, ...JSON.parse(text) })]
        : [`${text.trim()} ${other.replaceAll('\n', ' ')}`, `command=${JSON.stringify(other)} ${text}`];
    for (const carrier of carriers.slice(0, 3)) {
      for (const { text } of texts.filter(({ key }) => key === texts.at(-3).key)) {
        for (const input of hidden(carrier.text, text)) expect(isRead(input, carrier, false), input).toBe(true);
      }
    }
    expect(carriers.length > 0).toBe(curve !== 'E-521');
  });
});
