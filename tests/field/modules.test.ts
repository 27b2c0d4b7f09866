/** The fields on the back end that this engine may not choose, and across a change of back end. */
import { describe, expect, test } from 'vitest';
import { f221, f521, f25519, grpField, primeField } from '../../ts/field/index.ts';
import { shipped, tracedBackend } from '../support/trace.ts';
import { checkField, OTHER_GRPS, PRIMES } from './properties.ts';
import { backendOf, onBackends, primesAtEnds, seededBelow, TABLE_4 } from './support.ts';

const FIELDS = [
  ...Object.entries({ f221, f521, f25519 }),
  ...['three', 'Goldilocks', 'BN254', 'P-384', 'the largest'].map((name) => ['prime', primeField(PRIMES[name])]),
];

/** The kernel, and so the depth of its stack, depends only on the number of limbs. */
const EVERY_SIZE = Array.from({ length: 25 }, (_, i) => ['prime', primeField(primesAtEnds(24 + 40 * i, 8)[0])]);
const GRPS = [...TABLE_4, ...OTHER_GRPS].map((parameters) => grpField(parameters));

describe.each(FIELDS)('%s (%#)', (name, plain) => {
  const hybrid = backendOf(shipped(`${name}-hybrid`));

  test('is right without fused multiply-add', () => checkField(onBackends(plain, hybrid)));

  test('keeps its elements when the engine stops fusing', () => {
    let fuses = true;
    const exports = backendOf(shipped(`${name}-fma`)).instantiate();
    const failing = {
      ...exports,
      trusted: () => Number(fuses),
      mul: (...args) => (fuses ? exports.mul(...args) : exports.add(...args)),
    };
    const field = onBackends(plain, { name: 'failing', instantiate: () => failing }, hybrid);
    const values = Array.from({ length: 99 }, seededBelow(name, field.modulus));
    const squares = field.vector(values).sqr();
    fuses = false;
    expect(squares.mul(squares).toBigInts()).toEqual(values.map((value) => value ** 4n % field.modulus));
  });
});

test.each(
  ['fma', 'hybrid']
    .flatMap((backend) => [...FIELDS, ...EVERY_SIZE].map((row) => [`${row[0]}-${backend}`, row[1]]))
    .concat(GRPS.map((field) => ['field-grp', field])),
)('%s (%#) wipes all that one operation touched', (name, plain) => {
  const exports = backendOf(shipped(name)).instantiate();
  const field = onBackends(plain, { name, instantiate: () => exports });
  const stack = new Uint8Array(exports.memory.buffer, 0, exports.stack_end());
  const buffer = new Uint8Array(exports.memory.buffer, exports.buffer_start(), exports.buffer_size());
  const [a, b] = field.randomVector(2);
  for (const operation of ['add', 'sub', 'mul', 'sqr', 'neg']) {
    a[operation](b);
    expect([stack.some(Boolean), buffer.some(Boolean)], operation).toEqual([false, false]);
  }
});

test('jobs that outgrow the workspace have one trace, and leave it all zero', () => {
  const backend = tracedBackend(shipped('prime-hybrid'));
  const field = onBackends(primeField(PRIMES['a 1024-bit Proth prime']), backend);
  const { memory, workspace_start, workspace_size } = backend.instantiate();
  const workspace = new Uint8Array(memory.buffer, workspace_start(), workspace_size());
  const constants = [...field.randomVector(400)];
  const segmented = field.compile((x) => constants.reduce((sum, constant) => sum.add(constant), x.sqr()));
  const secrets = [field.randomVector(2048), field.vector(Array(2048).fill(0n))];

  // The first root of unity builds a public constant.
  field.rootOfUnity(2);
  for (const job of [
    (vector) => vector.ntt(),
    (vector) => segmented(vector.slice(0, 35)),
    (vector) => vector.slice(0, 3).convolve(vector.slice(0, 300)),
    (vector) => vector.slice(0, 300).evaluate(vector.slice(0, 3)),
    (vector) => vector.slice(0, 3).evaluate(vector.slice(0, 300)),
  ]) {
    const [first, second] = secrets.map((vector) => backend.observe(() => job(vector)));
    expect(second).toEqual(first);
    expect(workspace.some(Boolean)).toBe(false);
  }
});
