import { diffieHellman, verify } from 'node:crypto';
import { expect, test } from 'vitest';
import { button, fact, field, messageBeside, panel, textOf, useSite } from './harness.ts';
import { keyPair } from './keys.ts';

const open = useSite();

const ALICE = "Alice's secret key";
const BOB = "Bob's secret key";
const FROM_BOB = 'The public key that Alice got from Bob';
const AGREED = 'Alice and Bob have the same secret.';

const verdict = (page) => textOf(page.locator('.agreement'));
const sharedSecret = (page, name) => expect.poll(() => fact(panel(page, name), 'Shared secret'));
const valueIn = (page, label) => field(page, label).inputValue();

test('generated keys agree on every curve and in every format', async () => {
  const { page } = await open('exchange');
  const confirmed = `${AGREED}WebCrypto agrees with curvelane.`;
  for (const [choice, shape, outcome] of [
    ['X25519', /^[\da-f]{64}$/, confirmed],
    ['PEM', /^-----BEGIN PRIVATE KEY-----\nMC4C/, confirmed],
    ['P-521', /^-----BEGIN PRIVATE KEY-----\nMI/, confirmed],
    ['JWK', /"crv":"P-521".*"d"/, confirmed],
    ['P-256', /"crv":"P-256".*"d"/, confirmed],
    ['P-384', /"crv":"P-384".*"d"/, confirmed],
    ['X448', /"crv":"X448".*"d"/, `${AGREED}No second opinion: WebCrypto has no X448.`],
    ['E-521', /^[\da-f]{132}$/, `${AGREED}No second opinion: WebCrypto has no E-521.`],
  ]) {
    await field(page, choice).check();
    await expect.poll(() => valueIn(page, ALICE)).toMatch(shape);
    await verdict(page).toBe(outcome);
  }
});

test("a new key for Alice leaves Bob's alone", async () => {
  const { page } = await open('exchange');
  const [alice, bob] = [await valueIn(page, ALICE), await valueIn(page, BOB)];
  await button(panel(page, 'Alice'), 'Generate a new key').click();
  await expect.poll(() => valueIn(page, ALICE)).not.toBe(alice);
  expect(await valueIn(page, BOB)).toBe(bob);
  await verdict(page).toContain(AGREED);
});

test.each(['X25519', 'P-521'])("pasted %s keys give OpenSSL's secret, and stay in the page", async (curve) => {
  const [alice, bob, carol] = ['Alice', 'Bob', 'Carol'].map((name) => keyPair(curve, name));
  const secretWith = ({ publicKey }) => diffieHellman({ privateKey: alice.privateKey, publicKey }).toString('hex');
  const { page, requests } = await open(`exchange?curve=${curve}`);

  await field(page, ALICE).fill(alice.privateKey.export({ type: 'pkcs8', format: 'pem' }));
  await field(page, BOB).fill(JSON.stringify(bob.privateKey.export({ format: 'jwk' })));
  await sharedSecret(page, 'Alice').toBe(secretWith(bob));
  await sharedSecret(page, 'Bob').toBe(secretWith(bob));

  await field(page, FROM_BOB).fill(carol.publicKey.export({ type: 'spki', format: 'der' }).toString('base64'));
  await sharedSecret(page, 'Alice').toBe(secretWith(carol));
  await verdict(page).toContain('The secrets differ');

  await field(page, 'JWK').check();
  await expect.poll(() => page.url()).toMatch(/#\/exchange\?(curve=P-521&)?format=jwk$/);
  await sharedSecret(page, 'Alice').toBe(secretWith(carol));
  expect(requests.filter((url) => !/\/(assets\/[\w.-]+|icon\.svg)?$/.test(url))).toEqual([]);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length)).toBe(0);
});

test.each([
  [
    'X25519',
    { 'Too short': /^These 31 bytes/, 'Small order': /has small order/, 'Flipped bit': /not the one that Bob sent/ },
  ],
  ['X448', { 'Small order': /has small order/, 'Flipped bit': /not the one that Bob sent/ }],
  ['P-256', { 'Too short': /^These 64 bytes|not on the curve/, 'Off curve': /not on the curve/ }],
  ['P-521', { 'Too short': /^These 132 bytes|not on the curve/, 'Off curve': /not on the curve/ }],
  ['E-521', { 'Small order': /has small order/, 'Off curve': /not on the curve/ }],
])('bad %s keys spoil the exchange, and say why', async (curve, messages) => {
  const { page } = await open(`exchange?curve=${curve}`);
  for (const [name, message] of Object.entries(messages)) {
    await button(panel(page, 'Alice'), name).click();
    await verdict(page).toMatch(/^(No agreement|The secrets differ)/);
    await messageBeside(page, FROM_BOB).toMatch(message);
    await button(panel(page, 'Alice'), 'Restore').click();
    await verdict(page).toContain(AGREED);
  }
});

test('text that is no key stays as typed, and as text', async () => {
  const { page } = await open('exchange');
  const markup = '{"kty":"<img src=x>"} <b>bold</b>';
  // Each key that is pressed starts a worker, so only the last few are typed.
  await field(page, ALICE).fill(markup.slice(0, -4));
  await field(page, ALICE).press('End');
  await field(page, ALICE).pressSequentially(markup.slice(-4));
  await messageBeside(page, ALICE).toBe('This is no X25519 secret key in PEM, JWK, hex or base64.');
  await verdict(page).toContain('No agreement');
  await field(page, 'P-521').check();
  await expect.poll(() => valueIn(page, BOB)).toHaveLength(132);
  expect(await valueIn(page, ALICE)).toBe(markup);
  expect(await page.locator('main img, main b').count()).toBe(0);
});

test('keys outlast a change of format or curve, the menu, and Back', async () => {
  const { page } = await open('exchange?curve=P-256');
  const secret = await fact(panel(page, 'Alice'), 'Shared secret');
  const menu = (name) => page.getByRole('navigation').getByRole('link', { name });
  await field(page, 'PEM').check();
  await expect.poll(() => valueIn(page, ALICE)).toContain('BEGIN');
  await field(page, 'X448').check();
  await sharedSecret(page, 'Alice').toHaveLength(112);
  await field(page, 'P-256').check();
  await menu('Key exchange').click();
  await sharedSecret(page, 'Alice').toBe(secret);

  await field(page, FROM_BOB).fill('half a thought');
  await menu('4-way ladder').click();
  await page.waitForSelector('.ladder');
  await page.goBack();
  await expect.poll(() => valueIn(page, FROM_BOB)).toBe('half a thought');
  await button(panel(page, 'Alice'), 'Restore').click();
  await sharedSecret(page, 'Alice').toBe(secret);
});

test('a key of another kind is named, and a new key for Bob replaces what Alice was given', async () => {
  const { page } = await open('exchange');
  const { publicKey } = keyPair('P-384', 'Carol');
  await field(page, FROM_BOB).fill(publicKey.export({ type: 'spki', format: 'pem' }));
  await messageBeside(page, FROM_BOB).toBe(
    'This is a public key of P-384, and the field takes a public key of X25519.',
  );
  await button(panel(page, 'Bob'), 'Generate a new key').click();
  await verdict(page).toContain(AGREED);
});

test.each([
  ['X25519', null, 'Ed25519'],
  ['P-256', 'sha256', 'P-256'],
  ['P-521', 'sha512', 'P-521'],
])('a signature on %s satisfies OpenSSL and WebCrypto, for its own message alone', async (curve, hash, keyCurve) => {
  const { page } = await open(`exchange?curve=${curve}`);
  const signing = page.getByRole('region', { name: /^Alice signs/ });
  const checks = textOf(signing.locator('.checks'));
  await checks.toBe('Bob accepts the signature.WebCrypto accepts it.');

  const { privateKey, publicKey } = keyPair(keyCurve, 'Alice');
  await field(page, "Alice's signing key").fill(privateKey.export({ type: 'pkcs8', format: 'pem' }));
  await field(page, 'The message that Alice signs').fill('<b>Zoë</b>');
  await expect
    .poll(async () => Buffer.from(await fact(signing, 'Signature'), 'hex'))
    .toSatisfy((signature) =>
      verify(hash, Buffer.from('<b>Zoë</b>'), { key: publicKey, dsaEncoding: 'ieee-p1363' }, signature),
    );
  await field(page, 'The message that Bob got').fill('<b>Zoe</b>');
  await checks.toBe('Bob refuses the signature.WebCrypto refuses it.');
});
