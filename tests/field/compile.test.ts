/** `compile`: its encoding, its limits and its refusals. tests/field/arithmetic.test.ts runs formulas in every field. */
import { pathToFileURL } from 'node:url';
import { poseidon1 } from 'poseidon-lite/poseidon1';
import { poseidon5 } from 'poseidon-lite/poseidon5';
import { poseidon16 } from 'poseidon-lite/poseidon16';
import { describe, expect, test } from 'vitest';
import { allExamples, writeModule } from '../../scripts/examples.ts';
import { machineOf } from '../../ts/field/field.ts';
import { encode } from '../../ts/field/formula/encode.ts';
import { MAX_STEPS, record } from '../../ts/field/formula/record.ts';
import { f221, f521, f25519, grpField, primeField } from '../../ts/field/index.ts';
import * as C from '../../ts/generated/constants.gen.ts';
import { checkFormula, randomFormula, withLength } from './formulas.ts';
import { PRIMES } from './properties.ts';
import { failure, mod, power, seededBelow, TABLE_4 } from './support.ts';

const RUNS = Number(process.env.CURVELANE_FUZZ_RUNS ?? 140);
const FIELDS = [
  f221,
  f25519,
  f521,
  primeField(5n),
  primeField(PRIMES.BN254),
  primeField(PRIMES['the largest']),
  grpField(TABLE_4[3]),
];
const { compile, element, vector, one } = f25519;

/** Runs a program's bytes on bigints, and holds them to all that wasm/field/formula.h asks. */
function interpret(machine, { segments, slots, results }, operands) {
  const {
    elementSize,
    representation: { modulus: p },
  } = machine;
  const values = [...operands];
  const insist = (holds, what) => holds || expect.unreachable(what);
  insist(slots <= C.FORMULA_MAX_SLOTS, 'too many slots');
  for (const { bytes, steps, constantsAt } of segments) {
    insist(bytes.length <= C.FORMULA_SEGMENT_BYTES && 10 * steps <= constantsAt, 'a segment overflows');
    const constants = new DataView(machine.encode(bytes.subarray(constantsAt)).buffer);
    function read(name, type) {
      const index = name - C.FORMULA_MAX_SLOTS;
      const value = index < 0 ? values[name] : constants.getBigUint64(8 * index, true);
      insist(typeof value === type && constantsAt + index * elementSize < bytes.length, 'an input is not there');
      return value;
    }
    const fields = new Uint16Array(bytes.buffer, 0, 5 * steps);
    let first;
    for (let at = 0; at < fields.length; at += 5) {
      const [kind, r, ...inputs] = fields.subarray(at, at + (fields[at] === C.STEP_SELECT ? 5 : 4));
      const [a, b] = inputs.slice(0, 2).map((name) => read(name, 'bigint'));
      insist(r < slots && inputs.includes(r) === (kind === C.STEP_CARRY), 'a result lands in the wrong slot');
      insist(!first || (kind === C.STEP_MUL && !inputs.includes(first[0]) && !first.includes(r)), 'partners clash');
      first = kind === C.STEP_MUL_WITH_NEXT ? [r, ...inputs] : undefined;
      values[r] = {
        [C.STEP_ADD]: () => mod(a + b, p),
        [C.STEP_SUB]: () => mod(a - b, p),
        [C.STEP_MUL]: () => mod(a * b, p),
        [C.STEP_MUL_WITH_NEXT]: () => mod(a * b, p),
        [C.STEP_INVERT]: () => power(a, p - 2n, p),
        [C.STEP_IS_ZERO]: () => a === 0n,
        [C.STEP_SELECT]: () => (read(inputs[2], 'boolean') ? b : a),
        [C.STEP_CARRY]: () => a,
      }[kind]();
    }
    insist(!first, 'a segment parts two partners');
  }
  return results.map((slot) => values[slot]);
}

describe('random formulas', { timeout: 0 }, () => {
  const lengthOf = (run) => (run % 200 === 0 ? 6000 : run % 60);

  test('are encoded as the module needs', () => {
    const field = primeField(PRIMES.Goldilocks);
    const machine = machineOf(field);
    let mostSegments = 0;
    for (let run = 0; run < RUNS; run++) {
      const { arity, formula, model } = randomFormula(field, `encoding ${run}`, lengthOf(run));
      const program = encode(record(field, machine, formula), machine.elementSize);
      const operands = Array.from({ length: arity }, seededBelow(`${run}`, field.modulus));
      expect(interpret(machine, program, operands), `run ${run}`).toEqual(model(...operands));
      mostSegments = Math.max(mostSegments, program.segments.length);
    }
    expect(mostSegments).toBeGreaterThan(2);
  });

  test('agree with bigint', () => {
    for (let run = 0; run < RUNS; run++)
      checkFormula(FIELDS[run % FIELDS.length], `run ${run}`, lengthOf(run), [2 + (run % 2)]);
  });
});

test("the manual's Poseidon is poseidon-lite's, up to 16 inputs", async () => {
  const example = allExamples().find(({ heading }) => heading === 'Poseidon');
  const { poseidon } = await import(pathToFileURL(writeModule(example, 'poseidon')).href);
  const field = primeField(PRIMES.BN254);
  for (const [inputs, partial, expected] of [
    [1, 56, poseidon1],
    [5, 60, poseidon5],
    [16, 68, poseidon16],
  ]) {
    const values = Array.from({ length: inputs }, seededBelow('poseidon', field.modulus));
    expect(poseidon(inputs, partial)(...values.map(field.element)).toBigInt()).toBe(expected(values));
  }
});

test('a formula is called once, and may return operands, constants and one value twice', () => {
  let calls = 0;
  const compiled = compile((x, y) => {
    calls++;
    return [y, one, x, y];
  });
  expect(compiled(element(5n), element(6n))).toEqual([6n, 1n, 5n, 6n].map(element));
  expect(compiled(vector([5n, 7n]), element(6n))).toEqual(
    [
      [6n, 6n],
      [1n, 1n],
      [5n, 7n],
      [6n, 6n],
    ].map(vector),
  );
  expect([calls, compile(() => one.neg())(), compile(() => [])()]).toEqual([1, element(-1n), []]);
});

test('zero has the inverse zero among other elements, and a long exponent counts modulo p - 1', () => {
  const compiled = compile((x) => [x.inv().mul(x), x.pow((f25519.modulus - 1n) << 100_000n), x.pow(0n)]);
  const xs = Array.from({ length: 70 }, (_, i) => BigInt(i % 3));
  const marks = xs.map((x) => (x === 0n ? 0n : 1n));
  expect(compiled(vector(xs))).toEqual([marks, marks, xs.map(() => 1n)].map(vector));
});

describe('limits', () => {
  const chain = (steps) => (x) => Array.from({ length: steps }).reduce((sum) => sum.add(one), x);
  /** Every term is made before the first is used. With the next result, that is one more value than terms. */
  const holding = (terms) => (x) => {
    const all = [x];
    while (all.length < terms) all.push(all.at(-1).add(x));
    return all.reduce((sum, term) => sum.add(term));
  };

  test('on steps', () => {
    expect(compile(chain(MAX_STEPS))(one)).toEqual(element(BigInt(MAX_STEPS + 1)));
    expect(failure(() => compile(chain(MAX_STEPS + 1)))).toMatch(
      /^LIMIT_EXCEEDED: the formula has more than 524288 steps/,
    );
  });

  test.each(FIELDS)('on live values, in a field of $byteLength bytes', (field) => {
    const expected = mod((2047n * 2048n) / 2n, field.modulus);
    // The constants fill a segment too.
    const full = (x) => Array.from({ length: 2500 }).reduce((sum) => sum.add(field.element(0n)), holding(2047)(x));
    expect(
      field
        .compile(full)(field.vector([1n, 0n, 1n]))
        .toBigInts(),
    ).toEqual([expected, 0n, expected]);
    for (const formula of [holding(2048), withLength(2 ** 40, () => field.one)]) {
      expect(failure(() => field.compile(formula))).toMatch(/^LIMIT_EXCEEDED: the formula holds more than 2048 values/);
    }
  });
});

describe('refusals', () => {
  let escaped, escapedTest;
  const add = compile((x, y) => {
    [escaped, escapedTest] = [x, x.isZero()];
    return x.add(y).select(y, escapedTest);
  });
  const OUTSIDE = /^INVALID_PARAMETER: a stand-in is used outside its own formula/;
  const UNREADABLE = /^INVALID_PARAMETER: a stand-in has no value to read/;

  test.each([
    [/^TypeError: formula must be a function/, () => compile('x + y')],
    [/^TypeError: the formula's result must be a FieldElement/, () => compile(() => {})],
    [/^TypeError: the formula's result must be a FieldElement/, () => compile((x) => [[x]])],
    [/^TypeError: the formula's result must be a FieldElement/, () => compile(async (x) => x)],
    [/^TypeError: other must be a FieldElement/, () => compile((x) => x.add(1n))],
    [/^TypeError: other must be a FieldElement/, () => compile((x) => x.add(vector([1n])))],
    [/^TypeError: choice is a stand-in/, () => compile((x) => x.select(one, x))],
    [/^INVALID_PARAMETER: choice is neither/, () => compile((x) => x.select(one, 2))],
    [/^INVALID_PARAMETER: exponent is negative/, () => compile((x) => x.pow(-1n))],
    [/^INVALID_PARAMETER: other is in a different field/, () => compile((x) => x.add(f221.one))],
    [/^INVALID_PARAMETER: the constant is in a different field/, () => compile((x) => f221.one.add(x))],
    [/^INVALID_PARAMETER: .* never reached select/, () => compile((x) => (x.isZero() ? one : x.inv()))],
    [/^INVALID_PARAMETER: the formula's result is a stand-in/, () => compile((x) => x.isZero())],
    [/^INVALID_PARAMETER: operand 0 is a stand-in/, () => compile((x) => add(x, x))],
    [/^INVALID_PARAMETER: other is a stand-in/, () => vector([1n]).add(escaped)],
    [/^INVALID_PARAMETER: values\[0\] is a stand-in/, () => vector([escaped])],
    [UNREADABLE, () => compile((x) => x.toBigInt())],
    [UNREADABLE, () => compile((x) => x.toBytes())],
    [UNREADABLE, () => compile((x) => x.sqrt())],
    [UNREADABLE, () => compile((x) => `${x}`)],
    [UNREADABLE, () => compile((x) => x.toString())],
    [UNREADABLE, () => compile((x) => JSON.stringify(x))],
    [UNREADABLE, () => compile((x) => x.select(one, Number(x.isZero())))],
    [OUTSIDE, () => escaped.sqr()],
    [OUTSIDE, () => escaped.pow(1n)],
    [OUTSIDE, () => one.mul(escaped)],
    [OUTSIDE, () => one.select(one, escapedTest)],
    [OUTSIDE, () => compile((x) => x.add(escaped))],
    [OUTSIDE, () => compile((x) => x.select(one, escapedTest))],
    [OUTSIDE, () => compile(() => escaped)],
    [OUTSIDE, () => compile((x) => compile((y) => y.add(x)))],
    [/^TypeError: the formula takes 2 operands/, () => add(one)],
    [/^TypeError: operand 1 must be a FieldVector or a FieldElement/, () => add(one, 1n)],
    [/^INVALID_PARAMETER: operand 1 is in a different field/, () => add(one, f221.vector([1n]))],
    [/^INVALID_LENGTH: operand 1 has length 1, and operand 0 2/, () => add(vector([1n, 2n]), vector([1n]))],
  ])('%s', (expected, action) => {
    expect(failure(action)).toMatch(expected);
    expect(add(one, one).toBigInt()).toBe(2n);
  });
});
