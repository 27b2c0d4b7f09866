/** An error of the simulator says what to change. These tests read that advice, and follow every branch of it. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CurvelaneError, grp, rns } from '../../ts/sim/index.ts';
import { SEED } from './support.ts';

/** The settings that each alternative of a message leads to. */
function alternatives(message, settings) {
  const advice = message.slice(message.lastIndexOf('; ') + 2);
  const whole = /^search for (\{.*\}) alone$/.exec(advice);
  if (whole) return [JSON.parse(whole[1].replace(/(\w+):/g, '"$1":'))];
  if (/take (a|another) prime from search/.test(advice)) return [grp.search({ bits: 256 }).next().value];
  if (/^use \d+( or \d+)?$/.test(advice)) return advice.match(/\d+/g).map((n) => ({ ...settings, n: Number(n) }));
  if (advice === "use algorithm 'montgomery'") return [{ ...settings, algorithm: 'montgomery' }];

  return advice.split(', or ').map((alternative) => {
    const changes = [...alternative.matchAll(/(raise|lower|and) (\w+) (?:from \d+ )?to (\d+)/g)];
    expect(changes, message).not.toEqual([]);
    const changed = changes.map(([, verb, name, digits]) => {
      const value = name === 'gamma' ? BigInt(digits) : Number(digits);
      if (settings[name] !== undefined) expect(value < settings[name], message).toBe(verb === 'lower');
      return [name, value];
    });
    return { ...settings, ...Object.fromEntries(changed) };
  });
}

/** Every branch must succeed within so many errors. Returns how many the longest took. */
function follow(run, settings, patience, history = []) {
  try {
    run(settings);
    return history.length;
  } catch (error) {
    if (!(error instanceof CurvelaneError)) throw error;
    const messages = [...history, error.message];
    expect(messages.length, messages.join('\n')).toBeLessThanOrEqual(patience);
    return Math.max(...alternatives(error.message, settings).map((next) => follow(run, next, patience, messages)));
  }
}

/** Also fails unless many of the settings drawn were refused. */
function followAll(run, shapes, patience, numRuns) {
  const errors = fc.sample(fc.record(shapes), { seed: SEED, numRuns }).map((drawn) => follow(run, drawn, patience));
  expect(errors.filter((count) => count > 0).length).toBeGreaterThan(numRuns / 5);
}

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const optional = (values) => fc.option(values, { nil: undefined, freq: 2 });
const limbs = fc.constantFrom(3, 5, 7, 11, 13, 17, 19, 23);

describe('RNS', () => {
  test('a search of any shape', () => {
    const gamma = optional(between(1, 40).map((bits) => 1n << BigInt(bits)));
    followAll(rns.search, { n: between(2, 128), w: fc.oneof(between(8, 16), between(8, 64)), gamma }, 5, 60);
  });

  test('narrow words lead to a prime', () => {
    followAll(rns.findParameters, { n: between(1, 16).map((half) => 2 * half), w: between(8, 10) }, 2, 20);
    expect(follow(rns.findParameters, { n: 16, w: 32, maxCandidates: 1 }, 1)).toBe(1);
  });

  test('the stated limit of 128 moduli is reached', () => {
    expect(() => rns.search({ n: 128, w: 16 })).toThrow('raise w to 17');
    expect(rns.multiply(rns.findParameters({ n: 128, w: 17 }), -2n, -3n).value).toBe(6n);
  });

  test('bases, for a count or for a modulus', () => {
    followAll(rns.createBase, { n: between(1, 256), w: between(8, 11) }, 1, 20);
    followAll(
      rns.findBases,
      { P: between(2, 1500).map((bits) => (1n << BigInt(bits)) - 1n), w: between(8, 16) },
      1,
      20,
    );
  });

  test.each(['always', 'paper'])('an extra modulus too small for a ladder that compresses %s', (compress) => {
    const run = ({ algorithm, ...shape }) =>
      rns.scalarMultiply(rns.findParameters(shape), { a: -3n, b: 5n }, 5n, 4n, { algorithm, compress });
    for (const gamma of [2n, 16n]) expect(follow(run, { n: 4, w: 10, gamma }, 12)).toBeGreaterThan(0);
  });

  test('a design with too many Rowers, or too small an extra modulus', () => {
    const run = ({ rowers, ...shape }) =>
      rns.toVerilog(rns.findParameters(shape), { rowers, compress: true, randomCases: 0 });
    expect(follow(run, { n: 4, w: 16, rowers: 100 }, 1)).toBe(1);
    expect(follow(run, { n: 4, w: 16, gamma: 16n }, 1)).toBe(1);
  });

  test('Compress is advised only for operands that it takes', () => {
    const field = rns.createField(rns.findParameters({ n: 4, w: 16, gamma: 64n }));
    const x = field.element(3n);
    const sum = field.add(x, x);
    const wide = field.sumOfProducts([[field.add(sum, x), field.add(sum, x)]]);
    expect(() => field.multiply(wide, wide)).toThrow(/^missing Compress/);
    expect(field.toBigInt(field.multiply(field.compress(wide), field.compress(wide)))).toBe(81n * 81n);
  });
});

describe('GRP', () => {
  const machine = { w: optional(between(8, 128)), q: optional(fc.oneof(between(1, 4), between(1, 64))) };

  test('one change mends a search of any size', () => {
    const bits = fc.oneof(between(3, 64), between(3, 600), between(3, 2800));
    followAll(grp.search, { bits, limbs: optional(limbs), l: optional(between(1, 128)), ...machine }, 1, 300);
  });

  test('and that search finds a prime', () => {
    const shapes = fc.record({ bits: between(3, 400), limbs, l: optional(between(1, 64)), ...machine });
    const run = (options, first) => {
      const primes = grp.search(options);
      if (options !== first) expect(primes.next().done, JSON.stringify(options)).toBe(false);
    };
    const errors = fc
      .sample(shapes, { seed: SEED, numRuns: 60 })
      .map((first) => follow((options) => run(options, first), first, 1));
    expect(errors).toContain(1);
  });

  test('one change mends an unstable GRP', () => {
    const run = (shape) => {
      const { problem } = grp.stability(shape);
      if (problem) throw new CurvelaneError('INVALID_PARAMETER', problem);
    };
    const c = between(0, 52).map((bits) => 2 ** bits + 1);
    followAll(run, { limbs, l: fc.oneof(between(1, 8), between(1, 128)), c, ...machine }, 1, 300);
  });

  test('and a multiplication with digits of any width', () => {
    const run = ({ digitBits, ...shape }) => expect(grp.multiply(shape, 2n, 3n, { digitBits }).value).toBe(6n);
    const prime = { limbs: fc.constant(5), l: fc.constant(54), c: fc.constant(7) };
    followAll(run, { ...prime, digitBits: optional(between(1, 8)), ...machine }, 2, 100);
  });

  test('a table of stable parameters', () => {
    followAll(grp.stableParameters, { limbs, w: between(8, 24), q: between(1, 3) }, 1, 100);
  });
});
