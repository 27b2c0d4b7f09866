import { diffieHellman, generateKeyPairSync } from 'node:crypto';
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
const arrival = (page, name) => field(panel(page, 'Alice'), name);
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
    ['secp256k1', /"crv":"secp256k1".*"d"/, `${AGREED}No second opinion: WebCrypto has no secp256k1.`],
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

test.each(['X25519', 'secp256k1', 'P-521'])(
  "pasted %s keys give OpenSSL's secret, and stay in the page",
  async (curve) => {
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
    expect(await page.locator('.agreement .good').count()).toBe(0);

    await field(page, 'JWK').check();
    await expect.poll(() => page.url()).toMatch(/#\/exchange\?(curve=[\w-]+&)?format=jwk$/);
    await sharedSecret(page, 'Alice').toBe(secretWith(carol));
    expect(requests.filter((url) => !/\/(assets\/[\w.-]+|icon\.svg)?$/.test(url))).toEqual([]);
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length)).toBe(0);
  },
);

test.each([
  [
    'X25519',
    {
      'Too short': /^This gives 31 bytes.*must have 32/,
      'Small order': /has small order/,
      'Flipped bit': /not the one that Bob sent/,
    },
  ],
  ['X448', { 'Small order': /has small order/, 'Flipped bit': /not the one that Bob sent/ }],
  ['P-256', { 'Too short': /gives 64 bytes.*must have .*65/, 'Off curve': /not on the curve/ }],
  ['P-521', { 'Too short': /gives 132 bytes.*must have .*133/, 'Off curve': /not on the curve/ }],
  ['secp256k1', { 'Too short': /gives 64 bytes/, 'Off curve': /not on the curve/ }],
  ['E-521', { 'Small order': /has small order/, 'Off curve': /not on the curve/ }],
])('bad %s keys spoil the exchange, and say why', async (curve, messages) => {
  const { page } = await open(`exchange?curve=${curve}`);
  for (const [name, message] of Object.entries(messages)) {
    await arrival(page, name).check();
    await verdict(page).toMatch(/^(No agreement|The secrets differ)/);
    await messageBeside(page, FROM_BOB).toMatch(message);
    await arrival(page, 'Intact').check();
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
  await messageBeside(page, ALICE).toBe(
    'This is a key for another algorithm, one whose name is not known: use a supported curve.',
  );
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
  await arrival(page, 'Intact').check();
  await sharedSecret(page, 'Alice').toBe(secret);
});

test('a key of another kind is named, and a new key for Bob replaces what Alice was given', async () => {
  const { page } = await open('exchange');
  const { publicKey } = keyPair('P-384', 'Carol');
  await field(page, FROM_BOB).fill(publicKey.export({ type: 'spki', format: 'pem' }));
  await messageBeside(page, FROM_BOB).toBe(
    'This is a public key of P-384, and the field takes a public key of X25519.',
  );
  const foreign = generateKeyPairSync('ec', { namedCurve: 'brainpoolP256r1' }).publicKey;
  await field(page, FROM_BOB).fill(foreign.export({ type: 'spki', format: 'pem' }));
  await messageBeside(page, FROM_BOB).toMatch(/^This is a key for another curve, brainpoolP256r1/);
  await button(panel(page, 'Bob'), 'Generate a new key').click();
  await verdict(page).toContain(AGREED);
});

test('a bad key shows as chosen for as long as it spoils the exchange', async () => {
  const { page } = await open('exchange');
  await arrival(page, 'Flipped bit').check();
  await button(panel(page, 'Bob'), 'Generate a new key').click();
  await verdict(page).toMatch(/^The secrets differ.*WebCrypto gets the same two secrets/);
  expect(await arrival(page, 'Flipped bit').isChecked()).toBe(true);
  await field(page, 'P-256').check();
  await verdict(page).toContain(AGREED);
  expect(await arrival(page, 'Intact').isChecked()).toBe(true);
});
