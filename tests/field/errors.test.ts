import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { f221, f25519, grpField, primeField } from '../../ts/field/index.ts';
import { littleEndian } from '../support/bytes.ts';
import { failure, TABLE_4 } from './support.ts';

const p = f25519.modulus;
const a = f25519.element(123456789n);
const u = f25519.vector([1n, 2n, 3n]);
const long = f25519.vector(new Uint8Array(4096 * 32));
const grpOf = (limbs, l, c) => () => grpField({ limbs, l, c });

test.each([
  [/^TypeError: p must be a bigint/, () => primeField(7)],
  [/^INVALID_PARAMETER: p is below 2/, () => primeField(-7n)],
  [/^INVALID_PARAMETER: p is even/, () => primeField(2n)],
  [/^INVALID_PARAMETER: p is composite/, () => primeField(561n)],
  [/^INVALID_PARAMETER: p is composite/, () => primeField(3825123056546413051n)],
  [/^INVALID_PARAMETER: p is composite/, () => primeField(p * p)],
  [/^LIMIT_EXCEEDED: p has more than 1024 bits/, () => primeField(2n ** 1279n - 1n)],
  [/^TypeError: params must be an object/, () => grpField()],
  [/^TypeError: c must be a number/, grpOf(5, 54, 7n)],
  [/^INVALID_PARAMETER: limbs is 9/, grpOf(9, 30, 7)],
  [/^LIMIT_EXCEEDED: limbs is 29/, grpOf(29, 30, 7)],
  [/^INVALID_PARAMETER: l is 1.5/, grpOf(5, 1.5, 7)],
  [/^INVALID_PARAMETER: c is 0/, grpOf(5, 54, 0)],
  [/^INVALID_PARAMETER: .*unstable.*7\.1/, grpOf(7, 59, 3)],
  [/^INVALID_PARAMETER: .*unstable.*7\.1/, grpOf(7, 1e15, 1e300)],
  [/^INVALID_PARAMETER: .*unstable.*7\.2.*at least 19/, grpOf(5, 10, 2 ** 40 - 1)],
  [/^INVALID_PARAMETER: .*composite/, grpOf(5, 54, 9)],
  [/^TypeError: value must be a bigint or a Uint8Array/, () => f25519.element(1)],
  [/^INVALID_LENGTH: value must be 32 bytes/, () => f25519.element(new Uint8Array(31))],
  [/^TypeError: values must be an array/, () => f25519.vector('12')],
  [/^TypeError: values\[1\] must be a bigint/, () => f25519.vector([1n, 2])],
  [/^TypeError: values\[0\] must be a bigint/, () => f25519.vector(new Array(2))],
  [/^INVALID_LENGTH: values has 33 bytes/, () => f25519.vector(new Uint8Array(33))],
  [/^LIMIT_EXCEEDED: values has more than 16777216/, () => f25519.vector(new Array(2 ** 30))],
  [/^LIMIT_EXCEEDED: values has more than 16777216/, () => primeField(251n).vector(new Uint8Array(2 ** 24 + 1))],
  [/^TypeError: other must be a FieldElement/, () => a.add(1n)],
  [/^TypeError: .*put the vector first/, () => a.mul(u)],
  [/^TypeError: other must be a FieldVector or a FieldElement/, () => u.add([1n, 2n, 3n])],
  [/^INVALID_PARAMETER: other is in a different field, f221 and not f25519/, () => a.mul(f221.element(1n))],
  [
    /^INVALID_PARAMETER: other is in a different field, a primeField of 255 bits/,
    () => a.equals(primeField(p).element(1n)),
  ],
  [/^INVALID_PARAMETER: other is in a different field/, () => u.dot(f221.vector([1n, 2n, 3n]))],
  [/^INVALID_LENGTH: other has length 1, and this vector 3/, () => u.sub(f25519.vector([1n]))],
  [/^INVALID_PARAMETER: the element is zero/, () => a.sub(a).inv()],
  [/^TypeError: exponent must be a bigint/, () => u.pow(2)],
  [/^INVALID_PARAMETER: exponent is negative/, () => a.pow(-1n)],
  [/^TypeError: choice must be 0, 1 or a boolean/, () => a.select(a, 1n)],
  [/^INVALID_PARAMETER: choice is neither/, () => a.select(a, 2)],
  [/^INVALID_PARAMETER: choice is neither/, () => a.select(a, 0.5)],
  [/^TypeError: index must be a number/, () => u.at(1n)],
  [/^TypeError: end must be a number/, () => u.slice(0, '2')],
  [/^INVALID_PARAMETER: index is 3, which is no index of a vector of length 3/, () => u.with(3, a)],
  [/^INVALID_PARAMETER: index is -4/, () => u.with(-4, a)],
  [/^TypeError: value must be a FieldElement/, () => u.with(0, u)],
  [/^TypeError: indices must be an array/, () => u.gather(2)],
  [/^TypeError: indices\[0\] must be a number/, () => u.gather([0n])],
  [/^INVALID_PARAMETER: indices\[1\] is 3/, () => u.gather([0, 3])],
  [/^INVALID_PARAMETER: indices\[0\] is -1/, () => u.gather([-1])],
  [/^INVALID_PARAMETER: indices\[0\] is 0.5/, () => u.gather([0.5])],
  [/^LIMIT_EXCEEDED: indices has more than 16777216/, () => u.gather(new Array(2 ** 30))],
  [/^LIMIT_EXCEEDED: the result has more than 16777216/, () => long.concat(...Array(4096).fill(long))],
  [/^INVALID_PARAMETER: other is in a different field/, () => u.concat(f221.one)],
  [/^INVALID_PARAMETER: other is in a different field/, () => u.convolve(f221.vector([1n]))],
  [/^INVALID_PARAMETER: x is in a different field/, () => u.evaluate(f221.one)],
  [/^INVALID_PARAMETER: values\[1\] is in a different field/, () => f25519.vector([a, f221.one])],
  [/^TypeError: other must be a FieldVector \(make one with field.vector\)/, () => u.equals(a)],
  [/^TypeError: other must be a FieldElement .* not Object/, () => a.add(structuredClone(a))],
  [/^INVALID_LENGTH: the vector has length 3: use a power of two up to 2\^2,/, () => u.ntt()],
  [/^INVALID_LENGTH: the vector has length 0/, () => u.slice(3).ntt()],
  [/^INVALID_LENGTH: the vector has length 4096/, () => long.intt(a)],
  [/^INVALID_PARAMETER: root does not have order 4/, () => u.concat(a).ntt(f25519.rootOfUnity(2))],
  [/^INVALID_PARAMETER: root does not have order 2/, () => u.slice(1).intt(f25519.rootOfUnity(4))],
  [/^INVALID_PARAMETER: root does not have order 2/, () => u.slice(1).ntt(f25519.one)],
  [/^INVALID_PARAMETER: root does not have order 1/, () => u.slice(2).ntt(f25519.zero)],
  [/^INVALID_PARAMETER: root is in a different field/, () => u.slice(2).ntt(f221.one)],
  [/^TypeError: order must be a number/, () => f25519.rootOfUnity(2n)],
  [/^INVALID_PARAMETER: order is 8/, () => f25519.rootOfUnity(8)],
  [/^INVALID_PARAMETER: order is 3/, () => f25519.rootOfUnity(3)],
  [/^INVALID_PARAMETER: order is 0/, () => f25519.rootOfUnity(0)],
  [/^TypeError: bytes must be a Uint8Array/, () => f25519.reduce(1n)],
  [/^INVALID_LENGTH: bytes has length 97: pass at most 96/, () => f25519.reduce(new Uint8Array(97))],
  [/^INVALID_PARAMETER: length is -1/, () => f25519.randomVector(-1)],
  [/^LIMIT_EXCEEDED: length is 16777217/, () => f25519.randomVector(2 ** 24 + 1)],
])('%s', (expected, action) => {
  expect(failure(action)).toMatch(expected);
  expect(a.mul(a).toBigInt()).toBe(123456789n ** 2n);
});

test('bytes that are not below the modulus are refused, by their index', () => {
  for (const field of [f25519, f221, primeField(65537n), grpField(TABLE_4[7])]) {
    const { modulus, byteLength } = field;
    for (const value of [modulus, 1n << BigInt(8 * byteLength - 1), 256n ** BigInt(byteLength) - 1n]) {
      const bytes = new Uint8Array(2000 * byteLength);
      bytes.set(littleEndian(value, byteLength), 1777 * byteLength);
      expect(failure(() => field.vector(bytes))).toMatch(/^INVALID_PARAMETER: element 1777 of values is not below/);
      expect(failure(() => field.element(littleEndian(value, byteLength)))).toMatch(/: value is not below/);
    }
  }
});

test('two fields made from the same parameters are one field', () => {
  const [first, second] = [primeField(251n), primeField(251n)];
  expect(first.element(20n).mul(second.element(20n)).toBigInt()).toBe(149n);
});

test('any Uint8Array goes in, and bytes that come out are fresh', () => {
  const { element, vector } = f25519;
  const foreign = runInNewContext('new Uint8Array(40).fill(1)').subarray(8);
  const value = element(foreign);
  expect(vector(Buffer.alloc(32, 1)).at(0).equals(value)).toBe(true);

  foreign.fill(0);
  value.toBytes().fill(0);
  expect(value.toBytes()).toEqual(new Uint8Array(32).fill(1));
  expect([value.toBytes().buffer.byteLength, u.toBytes().buffer.byteLength]).toEqual([32, 96]);
});
