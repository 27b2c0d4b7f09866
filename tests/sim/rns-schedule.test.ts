import { expect, test } from 'vitest';
import { rns } from '../../ts/sim/index.ts';
import { expectError, trace } from './support.ts';

const params = rns.findParameters({ n: 12, w: 16 });
const stepsOf = (options, x = -5n) => trace((onStep) => rns.multiply(params, x, x, { ...options, onStep })).steps;

test.each([
  ['montgomery', 12, 6],
  ['montgomery', 5, 3],
  ['sbmm', 1, 6],
  ['sbmm', 6, 6],
  ['sbmm', 12, 1],
  ['sbmm', 13, 9],
])('%s on %i Rowers of depth %i obeys the rules of the machine', (algorithm, rowers, pipelineDepth) => {
  const steps = stepsOf({ algorithm, compress: true });
  const { cycles, units } = rns.schedule(steps, { rowers, pipelineDepth });
  // With few Rowers the Cox repeats an operation in each pass, and the first counts.
  const slots = units.flatMap((unit) => unit.slots).sort((x, y) => y.cycle - x.cycle);
  const placed = new Map(slots.map((slot) => [slot.operation, slot]));
  for (const { slots } of units) expect(new Set(slots.map(({ cycle }) => cycle)).size).toBe(slots.length);
  expect(units.filter(({ kind }) => kind === 'rower')).toHaveLength(rowers);

  const done = new Map();
  for (const { id, kind, inputs, accumulator } of steps.flatMap((step) => step.operations)) {
    const ready = Math.max(0, ...inputs.map((input) => done.get(input)));
    if (kind === 'load' || kind === 'mask') {
      done.set(id, ready);
      continue;
    }
    const { cycle } = placed.get(id);
    expect(cycle).toBeGreaterThanOrEqual(ready);
    if (accumulator !== undefined) expect(placed.get(accumulator).cycle).toBeLessThan(cycle);
    // The Cox reads a word in the same cycle as the Rowers that take its carry.
    done.set(id, kind === 'cox' ? cycle : cycle + pipelineDepth);
  }
  expect(cycles).toBe(Math.max(...done.values()));
});

test('the schedule does not depend on the operands, even when Split corrects K = -1', () => {
  const [corrected, plain] = [stepsOf({}, 1n), stepsOf({}, params.P / 3n)];
  const corrects = (steps) =>
    steps.some(({ label, operations }) => /^test K/.test(label) && operations.at(-1).value === '1');
  expect([corrects(corrected), corrects(plain)]).toEqual([true, false]);
  expect(rns.schedule(corrected, { rowers: 6 })).toEqual(rns.schedule(plain, { rowers: 6 }));
});

test('nothing is added to the cycles unless it is asked for', () => {
  const [plain, padded] = [undefined, 5].map((overhead) => rns.schedule(stepsOf({}), { rowers: 6, overhead }));
  expect([plain.overhead, padded.cycles - plain.cycles]).toEqual([0, 5]);
});

test('twice the Rowers speed up SBMM, but not Montgomery', () => {
  const cycles = (algorithm, rowers) => rns.schedule(stepsOf({ algorithm }), { rowers }).cycles;
  expect(cycles('sbmm', 12)).toBeLessThan(cycles('sbmm', 6));
  expect(cycles('montgomery', 24)).toBe(cycles('montgomery', 12));
});

test('one step of a ladder can be scheduled alone', () => {
  const steps = [];
  const onStep = (step) => step.path[0] === 'Bit 0' && steps.push(step);
  rns.scalarMultiply(params, { a: -3n, b: 836n }, 3n, 4n, { algorithm: 'montgomery', onStep });
  const { cycles } = rns.schedule(steps, { rowers: 12 });
  expect(cycles).toBeGreaterThan((26 * 144 + 66 * 12) / 12);
  expect(cycles).toBeLessThan(13 * 50);
});

test('bad input is refused', () => {
  const steps = stepsOf({});
  expectError(() => rns.schedule(steps, { rowers: 0 }), 'INVALID_PARAMETER', /rowers/);
  expectError(() => rns.schedule([...steps, ...steps], { rowers: 6 }), 'INVALID_PARAMETER', /one computation/);
  expectError(() => rns.schedule([{ operations: [null] }], { rowers: 6 }), 'INVALID_PARAMETER', /malformed/);
  expect(() => rns.schedule([7], { rowers: 6 })).toThrow(TypeError);
});
