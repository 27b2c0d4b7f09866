import { createHash, sign, verify } from 'node:crypto';
import { schnorr, secp256k1 } from '@noble/curves/secp256k1.js';
import { expect, test } from 'vitest';
import { fromHexOrBase64, readMessage } from '../src/exchange/byte-text.ts';
import { button, fact, field, messageBeside, panel, textOf, useSite } from './harness.ts';
import { keyPair } from './keys.ts';

const open = useSite();

const MESSAGE = 'The message that Bob got';
const SIGNATURE = 'The signature that Bob got';
const KEY = 'The verifying key that Bob got';
const ACCEPTED = 'Bob accepts the signature.';
const CONFIRMED = `${ACCEPTED}WebCrypto accepts it too.`;

const bob = (page) => panel(page, 'Bob verifies');
const verdict = (page) => textOf(bob(page).getByRole('status'));
const hex = (bytes) => Buffer.from(bytes).toString('hex');
const bytesIn = async (page, label) => Buffer.from(await field(page, label).inputValue(), 'hex');
const openOn = (query) => open(`exchange?${query}`, { ready: '[aria-label="Bob verifies"]' });

async function paste(page, message, signature, key) {
  await field(page, MESSAGE).fill(message);
  await field(page, SIGNATURE).fill(signature);
  await field(page, KEY).fill(key);
}

test.each([
  ['X25519', null, 'Ed25519'],
  ['P-256', 'sha256', 'P-256'],
  ['P-521', 'sha512', 'P-521'],
])('on %s, signatures pass to and from OpenSSL, each for its own message alone', async (curve, hash, keyCurve) => {
  const { page } = await openOn(`curve=${curve}`);
  await verdict(page).toBe(CONFIRMED);

  const alice = keyPair(keyCurve, 'Alice');
  if (hash) await field(page, 'DER').check();
  await field(page, "Alice's signing key").fill(alice.privateKey.export({ type: 'pkcs8', format: 'pem' }));
  await field(page, 'The message that Alice signs').fill('<b>Zoë</b>');
  await expect
    .poll(() => bytesIn(page, SIGNATURE))
    .toSatisfy((signature) => verify(hash, Buffer.from('<b>Zoë</b>'), alice.publicKey, signature));

  const carol = keyPair(keyCurve, 'Carol');
  const signature = sign(hash, Buffer.from('from Carol'), carol.privateKey).toString('base64');
  await paste(page, 'from Carol', signature, carol.publicKey.export({ type: 'spki', format: 'pem' }));
  await verdict(page).toBe(CONFIRMED);
  await field(page, MESSAGE).fill('from Karol');
  await verdict(page).toBe(
    'Bob refuses the signature. It does not fit this message and this key.WebCrypto refuses it too.',
  );
  expect(await bob(page).locator('.verdict.good').count()).toBe(0);
  expect(page.url()).toMatch(/#\/exchange(\?curve=P-\d+)?$/);
});

test('what Bob got is marked as changed until it is restored, or Alice sends again', async () => {
  const { page } = await openOn('');
  for (const undo of [
    () => button(page, 'Restore what Alice sent').click(),
    () => field(page, 'The message that Alice signs').fill('Pay Bob 6'),
  ]) {
    await field(page, MESSAGE).fill('Pay Bob 500');
    await verdict(page).toMatch(/^Bob refuses/);
    await textOf(bob(page).locator('.caveat')).toBe("Yours, in place of Alice's: the message.");
    await undo();
    await verdict(page).toBe(CONFIRMED);
    expect(await bob(page).locator('.caveat').count()).toBe(0);
  }
});

test("recovers noble's key on secp256k1, and says which rule a signature breaks", async () => {
  const { page } = await openOn('curve=secp256k1');
  const secretKey = createHash('sha256').update('Carol').digest();
  const digest = createHash('sha3-256').update('from Carol').digest();
  const publicKey = hex(secp256k1.getPublicKey(secretKey, false));
  const [recovery, ...compact] = secp256k1.sign(digest, secretKey, { prehash: false, format: 'recovered' });

  await field(page, 'Digest, in hex').check();
  await paste(page, `0x${hex(digest)}`, hex([...compact, recovery]), '');
  await messageBeside(page, KEY).toBe('Paste a key here.');
  await expect.poll(() => fact(bob(page), 'Recovered key')).toBe(publicKey);
  await field(page, KEY).fill(hex(secp256k1.getPublicKey(secretKey)));
  await textOf(bob(page)).toMatch(/Bob accepts.*recovered from the signature is the verifying key/);

  await field(page, SIGNATURE).fill(hex([...compact, recovery ^ 1]));
  await textOf(bob(page)).toMatch(/Bob refuses.*recovery byte leads to another key.*is not the verifying key/);
  const highS = secp256k1.Point.Fn.ORDER - BigInt(`0x${hex(compact.slice(32))}`);
  await field(page, SIGNATURE).fill(hex(compact.slice(0, 32)) + highS.toString(16));
  await verdict(page).toMatch(/^Bob refuses.*its s is the higher of two/);

  for (const [label, text, reason] of [
    [SIGNATURE, hex([...compact, 27]), /must be 0 to 3, not 27/],
    [SIGNATURE, '00'.repeat(64), /out of range for secp256k1/],
    [SIGNATURE, '30'.repeat(70), /not strict DER/],
    [SIGNATURE, '<b>no</b>', /neither hex nor base64/],
    [MESSAGE, 'abcd', /must be a digest of 20, 28, 32, 48 or 64 bytes/],
  ]) {
    await field(page, label).fill(text);
    await messageBeside(page, label).toMatch(reason);
    await verdict(page).toBe('Bob refuses the signature. He cannot read the marked field.');
  }
});

test('BIP 340 signatures pass to and from noble', async () => {
  const { page } = await openOn('curve=secp256k1&scheme=schnorr');
  await verdict(page).toBe(`${ACCEPTED}No second opinion: WebCrypto has no secp256k1.`);
  expect(schnorr.verify(await bytesIn(page, SIGNATURE), Buffer.from('Pay Bob 5'), await bytesIn(page, KEY))).toBe(true);

  const secretKey = createHash('sha256').update('Carol').digest();
  const signature = schnorr.sign(Uint8Array.of(0, 255), secretKey, new Uint8Array(32));
  await field(page, 'Hex').last().check();
  await paste(page, '00ff', hex(signature), hex(schnorr.getPublicKey(secretKey)));
  await verdict(page).toContain(ACCEPTED);
  for (const [label, text, reason] of [
    [KEY, '00'.repeat(32), /not on the curve/],
    [KEY, '11'.repeat(31), /must be 32 bytes/],
    [SIGNATURE, hex(signature.subarray(1)), /has 64 bytes, not 63/],
  ]) {
    await field(page, label).fill(text);
    await messageBeside(page, label).toMatch(reason);
  }
});

test('a message or a signature may have 1 MiB, and no more', () => {
  const longest = 'a'.repeat(2 ** 20);
  expect(readMessage(longest, 'text')).toHaveLength(2 ** 20);
  expect(() => readMessage(`${longest}a`, 'text')).toThrow('over 1 MiB');
  expect(() => fromHexOrBase64(`${longest}aa`)).toThrow('over 1 MiB');
});
