import { checkChoice, checkInteger, invalid } from '../../internal/checks.ts';
import { bitLength, inverse, powerOfTwo, productOf } from '../../internal/integers.ts';
import { checkOptions } from '../common/options.ts';
import { checkBase, checkResidues, cofactorInverse, truncationBits } from './bases.ts';
import {
  type Channel,
  type Cost,
  type CoxStart,
  channelsOf,
  constants,
  Machine,
  type TraceOptions,
  type Word,
} from './machine.ts';

/** The precomputed part of Algorithm 1, Kawamura's base extension. */
export interface Extension {
  from: Channel[];
  to: Channel[];
  /** cofactors[i][j] is M / from[i], in channel to[j]. */
  cofactors: Word[][];
  minusM: Word[];
  /** The paper's sigma0. With 0 the result is x or x + M; with 1/2 it is x, provided that x < M / 2. */
  offset: 0 | 0.5;
  truncationBits: number;
}

export function productOfModuli(channels: Channel[]): bigint {
  return productOf(channels.map(({ modulus }) => modulus));
}

/** `scale` is a factor for each target channel. It goes into the constants, so the result gains it for free. */
export function prepareExtension(
  settings: Omit<Extension, 'cofactors' | 'minusM'>,
  scale: (modulus: bigint) => bigint = () => 1n,
): Extension {
  const { from, to } = settings;
  const M = productOfModuli(from);
  const name = `M${from[0].base}`;
  const scales = new Map(to.map(({ modulus }) => [modulus, scale(modulus)]));
  const scaled = (label: string, value: bigint): Word[] =>
    constants(label, to, (modulus) => value * (scales.get(modulus) as bigint));
  return {
    ...settings,
    cofactors: from.map(({ base, index, modulus }) => scaled(`${name}/${base}${index}`, M / modulus)),
    minusM: scaled(`-${name}`, -M),
  };
}

/**
 * Lines 2 to 7 of Algorithm 1. The caller supplies ξ, since it can often merge that product with another. The sums
 * begin at `start`, if there is one, so adding it to the result, or to twice the result, takes no operation.
 */
export function extendKawamura(
  machine: Machine,
  extension: Extension,
  xi: Word[],
  start: { onto?: Word[]; plus?: Word[]; twice?: boolean } = {},
): Word[] {
  const { from, to, cofactors, minusM } = extension;
  const bits = BigInt(extension.truncationBits);
  return machine.within(`Extend ${from[0].base} → ${to[0].base}`, () => {
    let sigma = extension.offset === 0 ? 0n : 1n << (bits - 1n);
    let previous: CoxStart = extension.offset;
    let sums = start.onto;
    for (const [i, source] of from.entries()) {
      const name = `ξ[${source.base}${source.index}]`;
      sigma += (xi[i].value << bits) >> BigInt(source.width);
      const [bit] = machine.step(`q = carry of σ + trunc(${name})`, [source], () =>
        machine.cox(source, sigma >> bits, xi[i], previous),
      );
      previous = bit;
      sigma -= bit.value << bits;
      const term = `${name}·M/m − q·M`;
      sums = machine.step(start.twice ? `sum += 2·(${term})` : `sum += ${term}`, to, (channel, j) =>
        machine.multiply(channel, xi[i], cofactors[i][j], {
          onto: sums?.[j],
          plus: i === 0 ? start.plus?.[j] : undefined,
          correction: { bit, constant: minusM[j] },
          twice: start.twice,
          small: source.base === 'gamma',
        }),
      );
    }
    return sums as Word[];
  });
}

/** Szabo and Tanaka's extension through mixed-radix digits: always exact, but each digit waits for the one before. */
function extendMixedRadix(machine: Machine, from: Channel[], to: Channel[], residues: Word[]): Word[] {
  let rest = residues;
  let sums: Word[] | undefined;
  let weight = 1n;
  for (const [i, { modulus }] of from.entries()) {
    const [digit, ...others] = rest;
    const weights = constants(`weight${i}`, to, () => weight);
    sums = machine.step(`sum += digit ${i} × its weight`, to, (channel, j) =>
      machine.multiply(channel, digit, weights[j], { onto: sums?.[j] }),
    );
    weight *= modulus;

    const later = from.slice(i + 1);
    if (later.length === 0) break;
    const inverses = constants(`1/a${i}`, later, (m) => inverse(modulus, m));
    rest = machine.step(`x = (x − digit ${i}) / m`, later, (channel, j) =>
      machine.multiply(channel, machine.subtract(channel, others[j], digit), inverses[j]),
    );
  }
  return sums as Word[];
}

export interface ExtendOptions extends TraceOptions {
  /** Default 'kawamura'. */
  method?: 'kawamura' | 'exact';
  /** Kawamura's σ0. With 0, the default, the result is x or x + M. With 0.5 it is x if x < M / 2, else x or x - M. */
  offset?: 0 | 0.5;
  /** Top bits that the Cox keeps. The default is enough for the promises of `offset`; fewer show how they fail. */
  truncationBits?: number;
}

/** Takes residues in one base to residues in another. */
export function extend(
  residues: readonly bigint[],
  from: readonly bigint[],
  to: readonly bigint[],
  options: ExtendOptions = {},
): { residues: bigint[]; cost: Cost } {
  checkBase('from', from);
  checkBase('to', to);
  checkResidues(residues, from);
  checkOptions(options, ['method', 'offset', 'truncationBits', 'onStep']);
  const { method = 'kawamura', offset = 0 } = options;
  checkChoice('method', method, ['kawamura', 'exact']);
  checkChoice('offset', offset, [0, 0.5]);

  const source = channelsOf('a', from, widthOf(from));
  const target = channelsOf('b', to, widthOf(to));
  const bits = method === 'kawamura' ? coxBits(from, options.truncationBits) : undefined;
  const machine = new Machine(options);
  const x = machine.load('x', source, ({ index }) => residues[index]);

  let result: Word[];
  if (bits === undefined) {
    result = extendMixedRadix(machine, source, target, x);
  } else {
    const M = productOf(from);
    const inverses = constants('1/Ta', source, (modulus) => cofactorInverse(M, modulus));
    const xi = machine.step('ξ = x / Ta', source, (channel, i) => machine.multiply(channel, x[i], inverses[i]));
    result = extendKawamura(machine, prepareExtension({ from: source, to: target, offset, truncationBits: bits }), xi);
  }
  return { residues: result.map(({ value }) => value), cost: machine.cost };
}

function widthOf(base: readonly bigint[]): number {
  return Math.max(...base.map((modulus) => bitLength(modulus - 1n)));
}

function coxBits(base: readonly bigint[], chosen?: number): number {
  const w = widthOf(base);
  if (chosen !== undefined) checkInteger('truncationBits', chosen, 1, w);
  const bits = chosen ?? truncationBits(base, w);
  if (bits !== undefined) return bits;
  throw invalid(`from: the Cox's estimate needs wide moduli close to ${powerOfTwo(w)}; use method 'exact'`);
}
