/** Makes the manual's table of what each library accepts, by running them. */
import { readFileSync } from 'node:fs';
import { ed25519 as noble } from '@noble/curves/ed25519.js';
import sodium from 'libsodium-wrappers';
import { expect, test } from 'vitest';
import { ed25519 } from '../../ts/index.ts';
import { seededBytes } from '../support/bytes.ts';
import { signatures } from '../support/signatures.ts';
import { KINDS } from './ed25519-cases.ts';

await sodium.ready;

const VERIFIERS = {
  curvelane: ed25519.verify,
  'With `zip215`': (...args) => ed25519.verify(...args, { zip215: true }),
  noble: noble.verify,
  'noble, `zip215: false`': (...args) => noble.verify(...args, { zip215: false }),
  libsodium: sodium.crypto_sign_verify_detached,
  OpenSSL: signatures.Ed25519.verify,
};

function share(verify, items) {
  const count = items.filter(({ signature, message, publicKey }) => verify(signature, message, publicKey)).length;
  return { 0: 'no', [items.length]: 'yes' }[count] ?? 'some';
}

test('docs/signatures.md shows what each library accepts', ({ skip }) => {
  const header = ['Signature', 'Cases', ...Object.keys(VERIFIERS)];
  const rows = KINDS.map(({ name, items }) => [
    name,
    items.length,
    ...Object.values(VERIFIERS).map((verify) => share(verify, items)),
  ]);
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const table = [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n');
  const page = readFileSync(new URL('../../docs/signatures.md', import.meta.url), 'utf8');
  const unpadded = page.replace(/ +\|/g, ' |').replace(/ -+ /g, '---');
  const printed = unpadded.match(/^\| Signature \| Cases .*(\n\|.*)*/m)?.[0];
  const withoutOpenSsl = (text) => text.replace(/[^|]*\|$/gm, '');
  expect(withoutOpenSsl(printed)).toBe(withoutOpenSsl(table));
  skip(!process.versions.openssl.startsWith('3.0.'), 'the other columns agree; the last is for OpenSSL 3.0');
  expect(printed).toBe(table);
});

test('keys convert to X25519 as in libsodium', () => {
  const random = seededBytes('libsodium');
  for (let i = 0; i < 20; i++) {
    const seed = random(32);
    const { publicKey, privateKey } = sodium.crypto_sign_seed_keypair(seed);
    expect(ed25519.toX25519PublicKey(publicKey)).toEqual(sodium.crypto_sign_ed25519_pk_to_curve25519(publicKey));
    expect(ed25519.toX25519SecretKey(seed)).toEqual(sodium.crypto_sign_ed25519_sk_to_curve25519(privateKey));
  }
});
