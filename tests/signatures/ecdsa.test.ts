/** ECDSA's options and formats, which are the same on every back end. */
import { createPrivateKey, sign as opensslSign } from 'node:crypto';
import { CompactSign, compactVerify } from 'jose';
import { describe, expect, test } from 'vitest';
import { STATUS_NO_NONCE } from '../../ts/generated/constants.gen.ts';
import { ecdsaP256, ecdsaP384, ecdsaP521 } from '../../ts/index.ts';
import { readDer, writeDer } from '../../ts/internal/signatures/der.ts';
import { bigEndian, fromHex, seededBytes, toHex } from '../support/bytes.ts';
import { thrownBy } from '../support/curves.ts';
import { signatures, signedItem } from '../support/signatures.ts';
import { exportsOf, shipped } from '../support/trace.ts';

const base64url = (bytes) => Buffer.from(bytes).toString('base64url');

describe.each([
  { scheme: ecdsaP256, alg: 'ES256' },
  { scheme: ecdsaP384, alg: 'ES384' },
  { scheme: ecdsaP521, alg: 'ES512' },
])('$scheme.name', ({ scheme: { name, lengths, sign, verify, convertSignature }, alg }) => {
  const { noble, hash, keyObject } = signatures[name];
  const width = lengths.secretKey;
  const random = seededBytes(`options ${name}`);
  const { secretKey, publicKey, message, signature } = signedItem(name, random);
  const jwk = { ...keyObject(publicKey).export({ format: 'jwk' }), d: base64url(secretKey) };
  const privateKey = createPrivateKey({ key: jwk, format: 'jwk' });

  test('tokens pass both ways with jose', async () => {
    const token = await new CompactSign(message).setProtectedHeader({ alg }).sign(privateKey);
    const [header, payload, theirs] = token.split('.');
    const signed = Buffer.from(`${header}.${payload}`);
    expect(verify(Buffer.from(theirs, 'base64url'), signed, publicKey)).toBe(true);
    const verified = await compactVerify(`${signed}.${base64url(sign(signed, secretKey))}`, keyObject(publicKey));
    expect(toHex(verified.payload)).toBe(toHex(message));
  });

  test("verifies OpenSSL's DER, and takes neither format for the other", () => {
    for (let i = 0; i < 20; i++) {
      const der = opensslSign(hash, message, privateKey);
      expect([verify(der, message, publicKey, { format: 'der' }), verify(der, message, publicKey)]).toEqual([
        true,
        false,
      ]);
    }
    expect(verify(signature, message, publicKey, { format: 'der' })).toBe(false);
  });

  test('converts between the formats, and throws for a signature that is malformed', () => {
    const forms = Object.fromEntries(
      ['compact', 'der', 'recoverable'].map((format) => [format, sign(message, secretKey, { format })]),
    );
    for (const [from, bytes] of Object.entries(forms)) {
      expect(['compact', 'der'].map((to) => convertSignature(bytes, from, to))).toEqual([forms.compact, forms.der]);
    }
    expect(convertSignature(signature, 'compact', 'compact').buffer).not.toBe(signature.buffer);

    const order = bigEndian(noble.Point.Fn.ORDER, width);
    const refusals = [
      [forms.der, 'compact', 'der', 'INVALID_LENGTH'],
      [signature, 'recoverable', 'der', 'INVALID_LENGTH'],
      [signature, 'der', 'compact', 'INVALID_PARAMETER'],
      [forms.recoverable.with(-1, 27), 'recoverable', 'compact', 'INVALID_PARAMETER'],
      [new Uint8Array(2 * width), 'compact', 'der', 'INVALID_PARAMETER'],
      [Uint8Array.of(...signature.subarray(0, width), ...order), 'compact', 'der', 'INVALID_PARAMETER'],
      [signature, 'compact', 'recoverable', 'INVALID_PARAMETER'],
      [signature, 'toString', 'der', 'INVALID_PARAMETER'],
    ];
    expect(refusals.map((args) => thrownBy(() => convertSignature(...args)).code)).toEqual(
      refusals.map((each) => each[3]),
    );
  });

  test('extraEntropy: true gives a new valid signature each time', () => {
    const hedged = [1, 2].map(() => sign(message, secretKey, { extraEntropy: true }));
    expect(new Set([signature, ...hedged].map(toHex)).size).toBe(3);
    expect(hedged.map((each) => verify(each, message, publicKey))).toEqual([true, true]);
  });

  /** A number from 1 to n - 1, of any length in bits. */
  function anyNumber() {
    const [high, low] = random(2);
    const bits = 1 + ((256 * high + low) % (noble.Point.Fn.BITS - 1));
    return BigInt.asUintN(bits, BigInt(`0x${toHex(random(width))}`)) | (1n << BigInt(bits - 1));
  }

  test('writes and reads DER as noble does, for numbers of every length', () => {
    for (let i = 0; i < 500; i++) {
      const theirs = new noble.Signature(anyNumber(), anyNumber());
      expect(toHex(writeDer(theirs.toBytes()))).toBe(theirs.toHex('der'));
      expect(readDer(theirs.toBytes('der'), width)).toEqual(theirs.toBytes());
    }
  });

  test('reads a damaged DER signature only where noble does, and alike', () => {
    const SPECIAL = [0, 1, 2, 0x30, 0x7f, 0x80, 0x81, 0x82, 0xff];
    const inRange = (compact) => outcome(() => noble.Signature.fromBytes(compact).toHex());
    let accepted = 0;
    for (let i = 0; i < 4000; i++) {
      const der = [...new noble.Signature(anyNumber(), anyNumber()).toBytes('der')];
      for (let edits = 1 + (i % 3); edits > 0; edits--) {
        const [kind, place, value] = random(3);
        // The headers lie at the start and after r.
        const at = [place % 6, (4 + der[3] + (place % 4)) % der.length, place % der.length][kind % 3];
        const byte = [SPECIAL[value % SPECIAL.length], der[at] + 1, der[at] - 1, value][kind >> 6];
        der.splice(at, (kind >> 4) & 1, ...(kind & 0x20 ? [byte] : []));
      }
      const ours = readDer(Uint8Array.from(der), width);
      const theirs = outcome(() => noble.Signature.fromBytes(Uint8Array.from(der), 'der').toHex());
      expect(ours && inRange(ours), toHex(Uint8Array.from(der))).toBe(theirs);
      if (ours) accepted++;
    }
    expect(accepted).toBeGreaterThan(200);
    expect(accepted).toBeLessThan(2000);
  });
});

function outcome(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

test.each([
  ['nothing', ''],
  ['a byte after the sequence', '300602010102010200'],
  ['a byte after s', '300702010102010200'],
  ['a third integer', '3009020101020102020103'],
  ['one integer', '3003020101'],
  ['a long length', '308106020101020102'],
  ['an indefinite length', '30800201010201020000'],
  ['a long length of r', '300702810101020102'],
  ['a needless zero', '300702020001020102'],
  ['a negative r', '3006020181020102'],
  ['an empty r', '30050200020102'],
  ['another tag', '3106020101020102'],
  ['an r wider than the curve', `30260221${'01'.repeat(33)}020102`],
])('DER with %s is not read', (_, hex) => {
  expect(readDer(fromHex('3006020101020102'), 32)).toEqual(bigEndian((1n << 256n) | 2n, 64));
  expect(readDer(fromHex(hex), 32)).toBeUndefined();
});

const { secretKey, message } = signedItem('ECDSA P-256', seededBytes('options'));

test.each([
  [{ format: 'DER' }, 'INVALID_PARAMETER'],
  [{ prehash: false }, 'INVALID_PARAMETER'],
  [{ extraEntropy: new Uint8Array(4097) }, 'LIMIT_EXCEEDED'],
  [{ extraEntropy: 'random' }, 'TypeError'],
  [{ lowS: 1 }, 'TypeError'],
  [{ prehashed: 'no' }, 'TypeError'],
])('a bad option is refused: %#', (options, refusal) => {
  const error = thrownBy(() => ecdsaP256.sign(message, secretKey, options));
  expect(error.code ?? error.name).toBe(refusal);
});

// No real nonce is known to fail. tests/toolchain/toy-curve.test.ts has the retry itself.
test('a module that finds no nonce gives an error, and no signature', () => {
  const exports = { ...exportsOf(shipped('p256-hybrid')), ecdsa_sign: () => STATUS_NO_NONCE };
  const { sign } = signatures['ECDSA P-256'].on([{ name: 'refusing', instantiate: () => exports }]);
  expect(thrownBy(() => sign(message, secretKey)).code).toBe('UNSUPPORTED_RUNTIME');
});
