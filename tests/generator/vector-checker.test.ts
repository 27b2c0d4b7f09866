import { describe, expect, test } from 'vitest';
import { check } from '../../native/gen/core/check.ts';
import { Dyadic } from '../../native/gen/core/dyadic.ts';
import { steps } from '../../native/gen/core/ir.ts';
import { trace } from '../../native/gen/core/kernel.ts';
import { constantPair } from '../../native/gen/core/pairs.ts';
import { headers } from '../../native/gen/fields/x86.ts';

function kernelOf(header, name) {
  return headers.find((each) => each.name.includes(header)).kernels.find(({ kernel }) => kernel.name === name).kernel;
}

/** Checks the kernel after `change` has replaced the operation of the first step that it answers for. */
function checkChanged(kernel, change) {
  const program = trace(kernel);
  const step = steps(program.results).find(({ operation }) => change(operation));
  step.operation = change(step.operation);
  return check(program);
}

describe('52-bit multiply-adds', () => {
  const multiply = kernelOf('p25519_quad_ifma', 'quad_mul');

  test('the kernel as written passes', () => {
    expect(check(trace(multiply))).toHaveLength(5);
  });

  test('a factor of 53 bits is refused', () => {
    expect(() => check(trace({ ...multiply, magnitudes: [[1, 2]] }))).toThrow(/a factor of/);
  });

  test('the wrong half of a product is refused', () => {
    const change = ({ part }) => part === 'low' && { kind: 'madd52', part: 'high' };
    expect(() => checkChanged(multiply, change)).toThrow(/not congruent/);
  });

  test('a sum more negative than the carry allows for is refused', () => {
    const carry = kernelOf('p521_quad_ifma', 'quad_carry');
    expect(() => check(trace({ ...carry, magnitudes: [[carry.magnitudes[0][0] + 2]] }))).toThrow(/lies in/);
  });
});

describe('paired limbs', () => {
  const multiply = kernelOf('quad_paired', 'quad_mul');

  test('the kernel as written passes, limb by limb', () => {
    expect(check(trace(multiply))).toHaveLength(10);
  });

  test('a factor that overflows 32 bits is refused', () => {
    expect(() => check(trace({ ...multiply, magnitudes: [[1, 4]] }))).toThrow(/a factor of/);
  });

  test.each([
    ['exchanged halves', ({ kind, halves }) => kind === 'pick' && { kind, halves: [halves[1], halves[0]] }],
    ['one width for both halves', ({ kind }) => kind === 'lowPair' && { kind, bits: [26, 26] }],
    ['a lost doubling', ({ kind }) => kind === 'constantPair' && { kind, values: [Dyadic.of(1), Dyadic.of(1)] }],
  ])('%s: refused', (_, change) => {
    expect(() => checkChanged(multiply, change)).toThrow(/not congruent/);
  });

  test('a paired step needs a paired layout', () => {
    const carry = kernelOf('p25519_quad_ifma', 'quad_carry');
    const build = (x) => x.map((limb) => limb.add(constantPair(0, 0)));
    expect(() => check(trace({ ...carry, build }))).toThrow(/needs a paired layout/);
  });
});
