import { inverse, productOf } from '../../internal/integers.ts';
import { cofactorInverse } from './bases.ts';
import { type Extension, extendKawamura, prepareExtension } from './extension.ts';
import { type Channel, channelsOf, constants, type Machine, type Word } from './machine.ts';
import type { Parameters } from './parameters.ts';

/** The quotient and remainder of a division by Ma, on every channel. The remainder is below 2 Ma. */
export interface Division {
  K: Word[];
  R: Word[];
}

/** Sums that Split adds its results to as it forms them, which saves a pass through the pipeline. */
export interface SplitSums {
  /** K is this plus the quotient, or plus twice the quotient. */
  plus: Word[];
  twice?: boolean;
  /** R is this minus quotient·Ma. With X itself, that is the remainder. */
  from: Word[];
}

/**
 * Divides by Ma without leaving RNS, in two ways: Split for a double-length value, and the half of Compress that
 * handles a value only a few bits longer than Ma. Words come in the order base a, base b, extra channel.
 */
export class Divider {
  readonly channels: Channel[];
  /** The product of base b and the extra modulus. */
  readonly Mb: bigint;
  private readonly machine: Machine;
  private readonly merged: boolean;
  /** The extensions from base a give -R, so that a sum which begins at X ends at X - R. */
  private readonly aToB: Extension;
  private readonly bToA: Extension;
  private readonly aToGamma: Extension;
  private readonly inverseTa: Word[];
  private readonly inverseMa: Word[];
  private readonly xiFactors: Word[];
  private readonly minusMa: Word[];

  /** With `merged`, Split takes and returns values that carry the factor `scale`. */
  constructor(machine: Machine, parameters: Parameters, merged: boolean) {
    const { w, Ma, baseA, baseB, gamma, truncationBits } = parameters;
    const a = channelsOf('a', baseA, w);
    const extra = channelsOf('gamma', [gamma], Math.log2(Number(gamma)));
    const b = [...channelsOf('b', baseB, w), ...extra];
    const Mb = productOf(baseB) * gamma;
    this.channels = [...a, ...b];
    this.Mb = Mb;
    this.machine = machine;
    this.merged = merged;
    this.aToB = prepareExtension({ from: a, to: b, offset: 0, truncationBits }, (m) => -this.scale(m));
    this.bToA = prepareExtension({ from: b, to: a, offset: 0.5, truncationBits });
    this.aToGamma = prepareExtension({ from: a, to: extra, offset: 0, truncationBits }, () => -1n);
    this.inverseTa = constants('1/Ta', a, (m) => cofactorInverse(Ma, m));
    this.inverseMa = constants('1/Ma', b, (m) => inverse(Ma, m));
    this.xiFactors = merged ? this.inverseMa : constants('1/(Ma·Tb)', b, (m) => inverse(Ma * (Mb / m), m));
    this.minusMa = constants('minus Ma', b, (m) => -Ma * this.scale(m));
  }

  /** 1 / Tb in base b and the extra channel when constants are merged, and otherwise 1. */
  scale(modulus: bigint): bigint {
    return this.merged && this.Mb % modulus === 0n ? cofactorInverse(this.Mb, modulus) : 1n;
  }

  /** Algorithm 3. X must be below Ma·Mb / 2. */
  split(X: Word[], { plus, twice = false, from }: SplitSums): Division {
    const { machine, aToB } = this;
    const half = aToB.from.length;
    const b = aToB.to;

    const rawD = extendKawamura(machine, aToB, this.xi(X.slice(0, half)), { plus: X.slice(half) });
    // An estimate of R + Ma makes K = -1 when X < Ma. Clearing D = K·Ma then gives K = 0 and R = X.
    const negative = this.allEqual('test K = −1', b, rawD, this.minusMa);
    const D = machine.step('D = X − R, or 0 if K = −1', b, (channel, j) => machine.clearIf(channel, negative, rawD[j]));

    const xi = machine.step('ξ = D / (Ma·Tb)', b, (channel, j) => machine.multiply(channel, D[j], this.xiFactors[j]));
    const Rb = machine.step('R = sum − D', b, (channel, j) => machine.subtract(channel, from[half + j], D[j]));
    // With merged constants, ξ is the scaled quotient already.
    const Kb = machine.step(`K = sum + ${twice ? '2·' : ''}D / Ma`, b, (channel, j) =>
      this.merged
        ? machine.add(channel, plus[half + j], xi[j], twice ? 2n : 1n)
        : machine.multiply(channel, D[j], this.inverseMa[j], { plus: plus[half + j], twice }),
    );
    const Ka = extendKawamura(machine, this.bToA, xi, { plus: plus.slice(0, half), twice });
    // D is a multiple of Ma, and so 0 in base a.
    return { K: [...Ka, ...Kb], R: [...from.slice(0, half), ...Rb] };
  }

  /** Lines 1 to 3 of Algorithm 5. X must be below (gamma - 1) Ma, so that one small word holds the quotient. */
  divideShort(X: Word[]): Division {
    const { machine, aToB } = this;
    const half = aToB.from.length;
    const b = aToB.to.slice(0, half);
    const extra = this.aToGamma.to;
    const [Ra, Xgamma] = [X.slice(0, half), X[2 * half]];

    const [rawD] = extendKawamura(machine, this.aToGamma, this.xi(Ra), { plus: [Xgamma] });
    const [rawQuotient] = machine.step('k = (X − R) / Ma', extra, (channel) =>
      machine.multiply(channel, rawD, this.inverseMa[half]),
    );
    const negative = this.allEqual('test k = −1', extra, [rawQuotient], [{ value: extra[0].modulus - 1n }]);
    const [quotient] = machine.step('k = 0 if k = −1', extra, (channel) =>
      machine.clearIf(channel, negative, rawQuotient),
    );
    const Rgamma = machine.step('R = X − k·Ma', extra, (channel) =>
      machine.subtract(channel, Xgamma, machine.clearIf(channel, negative, rawD)),
    );
    const Rb = machine.step('R = X − k·Ma', b, (channel, j) =>
      machine.multiply(channel, quotient, this.minusMa[j], { plus: X[half + j] }),
    );
    return { K: this.channels.map(() => quotient), R: [...Ra, ...Rb, ...Rgamma] };
  }

  private allEqual(label: string, channels: Channel[], words: Word[], expected: Word[]): Word {
    let bit: Word | undefined;
    this.machine.step(label, channels, (channel, j) => {
      bit = this.machine.equals(channel, words[j], expected[j], bit);
      return bit;
    });
    return bit as Word;
  }

  private xi(Xa: Word[]): Word[] {
    const { machine } = this;
    return machine.step('ξ = X / Ta', this.aToB.from, (channel, i) =>
      machine.multiply(channel, Xa[i], this.inverseTa[i]),
    );
  }
}
