import { expect } from 'vitest';
import { parseWords } from '../../scripts/hardware/verilator.ts';

export const FULL = process.env.CURVELANE_FULL === '1';
export const ONLY_FULL = 'slow designs run with CURVELANE_FULL=1, as in npm run test:full';

const product = (values) => values.reduce((x, y) => x * y);

/** The integer with these residues, built up one modulus at a time. It shares no code with the simulator. */
function combine(residues, moduli) {
  let [integer, stride] = [0n, 1n];
  for (const [i, modulus] of moduli.entries()) {
    expect(residues[i]).toBeLessThan(modulus);
    const gap = (((residues[i] - integer) % modulus) + modulus) % modulus;
    integer += stride * ((gap * invert(stride, modulus)) % modulus);
    stride *= modulus;
  }
  return integer;
}

function invert(x, modulus) {
  const reduced = x % modulus;
  return reduced === 1n ? 1n : modulus - (invert(modulus, reduced) * modulus - 1n) / reduced;
}

/** How the header of modular_multiplier.v says to read words: as parts, and as the number that they stand for. */
function formatOf(params, algorithm) {
  if (algorithm === 'sbmm') {
    const moduli = [...params.baseA, ...params.baseB, params.gamma];
    const read = (words) => {
      const parts = [words.splice(0, moduli.length), words.splice(0, moduli.length)].map((part) =>
        combine(part, moduli),
      );
      return { parts, value: parts[0] * params.Ma + parts[1] };
    };
    return { read, unit: params.Ma, divisor: 1n };
  }
  const { baseA, baseB } = params.montgomery ?? params;
  const read = (words) => {
    const inA = words.splice(0, baseA.length);
    const inB = words.splice(0, baseB.length).map((word, j) => (word * (product(baseB) / baseB[j])) % baseB[j]);
    const value = combine([...inA, ...inB], [...baseA, ...baseB]);
    return { parts: [value], value };
  };
  return { read, unit: params.P, divisor: product(baseA) };
}

/** Checks the words that the machine gave against bigint, and returns the largest parts in units of Ma or P. */
export function checkProducts(params, algorithm, vectors, results) {
  const { read, unit, divisor } = formatOf(params, algorithm);
  const cases = vectors.trim().split('\n').map(parseWords);
  expect(results).toHaveLength(cases.length);
  const largest = { operand: 0n, result: 0n };
  for (const [i, words] of cases.entries()) {
    const [x, y, z] = [read(words), read(words), read([...results[i]])];
    expect((z.value * divisor) % params.P).toBe((x.value * y.value) % params.P);
    for (const part of x.parts) if (part / unit > largest.operand) largest.operand = part / unit;
    for (const part of z.parts) if (part / unit > largest.result) largest.result = part / unit;
  }
  return largest;
}
