/** Random formulas, as lists of operations that run on stand-ins and on bigints alike. */
import { expect } from 'vitest';
import { edges, mod, power, seededBelow } from './support.ts';

export const withLength = (length, formula) => Object.defineProperty(formula, 'length', { value: length });

const repeated = (times, start, step) => Array.from({ length: times }).reduce(step, start);

/** Each takes four values and a count. Runs of sums are what would let a limb grow. */
const OPERATIONS = {
  add: [(a, b) => a.add(b), (a, b) => a + b],
  sub: [(a, b) => a.sub(b), (a, b) => a - b],
  neg: [(a) => a.neg(), (a) => -a],
  mul: [(a, b) => a.mul(b), (a, b) => a * b],
  sqr: [(a) => a.sqr(), (a) => a * a],
  ofSums: [(a, b, c, d) => a.add(b).add(a).mul(c.sub(d)), (a, b, c, d) => (2n * a + b) * (c - d)],
  doublings: [(a, _b, _c, _d, n) => repeated(n, a, (x) => x.add(x)), (a, _b, _c, _d, n) => a << BigInt(n)],
  run: [(a, b, _c, _d, n) => repeated(n, a, (x) => x.sub(b)), (a, b, _c, _d, n) => a - BigInt(n) * b],
  pow: [(a, _b, _c, _d, n) => a.pow(BigInt(n)), (a, _b, _c, _d, n) => a ** BigInt(n)],
  ifZero: [(a, b, c) => a.select(b, c.isZero()), (a, b, c) => (c === 0n ? b : a)],
  ifEqual: [(a, b, c, d) => a.select(b, c.equals(d)), (a, b, c, d) => (c === d ? b : a)],
  ifOdd: [(a, b, _c, _d, n) => a.select(b, n % 2 === 1), (a, b, _c, _d, n) => (n % 2 === 1 ? b : a)],
};
const NAMES = Object.keys(OPERATIONS);

/** `formula` is for `compile`, and `model` gives the same results on bigints. */
export function randomFormula(field, seed, length) {
  const p = field.modulus;
  const [pick, random] = [seededBelow(seed, 1n << 32n), seededBelow(`${seed} constants`, p)];
  const below = (bound) => Number(pick()) % bound;
  const arity = 1 + below(4);
  const constants = [edges(p)[below(11)], random(), random()];
  // Most inputs are recent, which makes long chains. The others keep old values alive.
  const earlier = (count) => (below(3) === 0 ? below(count) : count - 1 - below(Math.min(count, 4)));
  const lines = Array.from({ length }, (_, i) => ({
    name: NAMES[below(NAMES.length)],
    inputs: [0, 1, 2, 3].map(() => earlier(arity + constants.length + i)),
    count: below(20),
  }));
  const total = arity + constants.length + length;
  const outputs = [total - 1, ...Array.from({ length: 3 + (length >> 3) }, () => below(total))];
  const inverted = [below(arity), outputs[1]];

  function run(side, values, reduce) {
    for (const { name, inputs, count } of lines) {
      values.push(reduce(OPERATIONS[name][side](...inputs.map((index) => values[index]), count)));
    }
    return values;
  }
  return {
    arity,
    formula: withLength(arity, (...operands) => {
      const values = run(0, [...operands, ...constants.map(field.element)], (value) => value);
      return [...outputs.map((index) => values[index]), values[inverted[0]].add(values[inverted[1]]).inv()];
    }),
    model(...operands) {
      const values = run(1, [...operands, ...constants], (value) => mod(value, p));
      const sum = (values[inverted[0]] + values[inverted[1]]) % p;
      return [...outputs.map((index) => values[index]), sum === 0n ? 0n : inverseOf(sum, p)];
    },
  };
}

const inverseOf = (x, p) => (p < 2n ** 64n ? power(x, p - 2n, p) : euclid(x, p));
const euclid = (x, m) => (x === 1n ? 1n : m - (m * euclid(m % x, x) - 1n) / x);

/** On elements, and on vectors that fill the lanes unevenly or take several rounds. One operand may be an element. */
export function checkFormula(field, seed, length, counts = [1, 5]) {
  const p = field.modulus;
  const { arity, formula, model } = randomFormula(field, seed, length);
  const compiled = field.compile(formula);
  const [pick, random] = [seededBelow(`${seed} picks`, 22n), seededBelow(`${seed} operands`, p)];
  const value = () => edges(p)[Number(pick())] ?? random();

  const single = Array.from({ length: arity }, value);
  const results = compiled(...single.map(field.element));
  expect(
    results.map((result) => result.toBigInt()),
    seed,
  ).toEqual(model(...single));

  for (const count of counts) {
    const isShared = (operand) => operand === 1 && count % 2 === 1;
    const rows = Array.from({ length: count }, () => single.map((shared, i) => (isShared(i) ? shared : value())));
    const operands = single.map((shared, i) =>
      isShared(i) ? field.element(shared) : field.vector(rows.map((row) => row[i])),
    );
    // Squares show that the results are fit to be used again.
    const columns = compiled(...operands).map((result) => result.add(result).sqr().toBigInts());
    expect(
      rows.map((_, i) => columns.map((column) => column[i])),
      seed,
    ).toEqual(rows.map((row) => model(...row).map((x) => (4n * x * x) % p)));
  }
}

export function checkFormulas(field) {
  for (const length of [0, 3, 12, 40, 41, 150]) checkFormula(field, `formula ${length}`, length);
  checkFormula(field, 'many elements', 20, [0, 34, 67]);
}
