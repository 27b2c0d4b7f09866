import { tooLarge } from '../../internal/checks.ts';
import type { CurvelaneError } from '../../internal/errors.ts';
import { bitLength, inverse, largest, mod } from '../../internal/integers.ts';
import { type Arithmetic, COMPRESSED_BOUND, largestBound, type Products, type Value } from './arithmetic.ts';
import { chineseRemainder } from './bases.ts';
import type { Channel, Machine, Word } from './machine.ts';
import { largestGamma, type Parameters, widthForGamma } from './parameters.ts';
import { Divider } from './split.ts';

export interface SbmmVariant {
  /**
   * The paper's schedule of n^2 + 5n products. It holds the first operand and the result divided by Tb in base b, but
   * needs the second operand plain, so it serves for a product by a fixed multiplier and nothing else.
   */
  merged?: boolean;
  /** The user does not choose the operations, so an error must not ask for a Compress. */
  fixedProgram?: boolean;
}

/** Bigou and Tisserand's single-base arithmetic. An element is a pair [K, R] that stands for K·Ma + R. */
export class Sbmm implements Arithmetic {
  readonly channels: Channel[];
  readonly unit: bigint;
  readonly partCount = 2;
  readonly coxBits: number;
  private readonly machine: Machine;
  private readonly parameters: Parameters;
  private readonly divider: Divider;
  private readonly fixedProgram: boolean;
  /** Split's second extension is exact for a quotient below Mb / 2. */
  private readonly capacity: bigint;

  constructor(machine: Machine, parameters: Parameters, { merged = false, fixedProgram = false }: SbmmVariant = {}) {
    this.fixedProgram = fixedProgram;
    this.unit = parameters.Ma;
    this.coxBits = parameters.truncationBits;
    this.machine = machine;
    this.parameters = parameters;
    this.divider = new Divider(machine, parameters, merged);
    this.channels = this.divider.channels;
    this.capacity = this.divider.Mb / (2n * parameters.Ma);
  }

  encode(name: string, x: bigint, form: 'scaled' | 'plain' = 'scaled'): Value {
    const { P, Ma } = this.parameters;
    const reduced = mod(x, P);
    return this.load(name, [reduced / Ma, reduced % Ma], form);
  }

  load(name: string, pair: bigint[], form: 'scaled' | 'plain' = 'scaled'): Value {
    return pair.map((integer, i) => ({
      words: this.machine.load(`${'KR'[i]}${name}`, this.channels, ({ modulus }) =>
        form === 'scaled' ? integer * this.divider.scale(modulus) : integer,
      ),
      bound: integer / this.parameters.Ma + 1n,
    }));
  }

  integers(x: Value): bigint[] {
    const moduli = this.channels.map(({ modulus }) => modulus);
    return x.map(({ words }) => {
      const residues = moduli.map((modulus, i) => words[i].value * inverse(this.divider.scale(modulus), modulus));
      return chineseRemainder(residues, moduli);
    });
  }

  decode(x: Value): bigint {
    const [K, R] = this.integers(x);
    return (K * this.parameters.Ma + R) % this.parameters.P;
  }

  /** P is the pair (Ma - 1, Ma - 2), so one more copy than the bound covers the shortfall. */
  multipleOfPAbove(x: Value): Value {
    const { Ma } = this.parameters;
    const copies = largestBound(x) + 1n;
    return [Ma - 1n, Ma - 2n].map((part, i) => ({
      words: this.channels.map(({ modulus }) => ({ name: `${'KR'[i]}(${copies}P)`, value: (copies * part) % modulus })),
      bound: copies,
    }));
  }

  checkSum(bound: bigint, operands: Value[]): void {
    const limit = this.parameters.gamma - 1n;
    if (bound <= limit) return;
    const problem = `the result may reach ${bound} Ma, but Compress takes ${limit} Ma`;
    throw this.overflow(problem, bound, limit, operands);
  }

  canReduce(products: Products): boolean {
    const { U, V } = productBounds(products);
    return U <= this.capacity && V <= this.capacity && 2n * V + 2n < this.parameters.gamma;
  }

  /** Algorithm 4. */
  sumOfProducts(products: Products): Value {
    const bounds = productBounds(products);
    const peak = largest([bounds.U, bounds.V]);
    if (peak > this.capacity) {
      const problem = `the product may reach ${peak} Ma^2, but Split takes ${this.capacity} Ma^2`;
      throw this.overflow(problem, peak, this.capacity, products.flat());
    }

    const { machine, divider } = this;
    return machine.within('SBMM', () => {
      const { U, V } = machine.within('Products', () => this.multiplyPairs(products));
      // Ma^2 = 2 modulo P, so U + V·Ma is the pair (Rv + Ku, Ru + 2·Kv). The first Split gives Rv and U + 2·Kv; the
      // second adds Ku to the one, and takes Ku·Ma from the other.
      const v = machine.within('Split V', () => divider.split(V, { plus: U, twice: true, from: V }));
      const { K, R } = machine.within('Split U', () => divider.split(U, { plus: v.R, from: v.K }));
      return [
        { words: K, bound: bounds.U + 2n },
        { words: R, bound: 2n * bounds.V + 2n },
      ];
    });
  }

  /** Algorithm 5. */
  compress(x: Value): Value {
    const { machine, divider } = this;
    const bound = largestBound(x);
    const limit = this.parameters.gamma - 1n;
    if (bound > limit) throw this.overflow(`x may reach ${bound} Ma, but Compress takes ${limit} Ma`, bound, limit, []);

    return machine.within('Compress', () => {
      const high = machine.within('Divide K', () => divider.divideShort(x[0].words));
      const low = machine.within('Divide R', () => divider.divideShort(x[1].words));
      const parts = [this.sum('Kc = Rk + Kr', high.R, low.K, 1n), this.sum('Rc = Rr + 2·Kk', low.R, high.K, 2n)];
      return parts.map((words) => ({ words, bound: COMPRESSED_BOUND }));
    });
  }

  /** U = 2·Kx·Ky + Rx·Ry and V = Kx·Ry + Rx·Ky, summed over the pairs, with three products for each. */
  private multiplyPairs(products: Products): { U: Word[]; V: Word[] } {
    const { machine, channels } = this;
    const sumOver = (label: string, factors: Word[][][], start: Word[] = []): Word[] =>
      factors.reduce(
        (sum, [x, y]) =>
          machine.step(label, channels, (channel, i) => machine.multiply(channel, x[i], y[i], { onto: sum[i] })),
        start,
      );

    const highs = products.map(([x, y]) => [x[0].words, y[0].words]);
    const lows = products.map(([x, y]) => [x[1].words, y[1].words]);
    const differences = products.map(([[Kx, Rx], [Ky, Ry]]) => [
      this.sum('Kx − Rx', Kx.words, Rx.words, -1n),
      this.sum('Ry − Ky', Ry.words, Ky.words, -1n),
    ]);
    const KK = sumOver('Kx·Ky', highs);
    const S = sumOver('S = Kx·Ky + Rx·Ry', lows, KK);
    const V = sumOver('V = S + (Kx − Rx)(Ry − Ky)', differences, S);
    return { U: this.sum('U = S + Kx·Ky', S, KK, 1n), V };
  }

  /** x + factor·y on every channel. */
  private sum(label: string, x: Word[], y: Word[], factor: 1n | -1n | 2n): Word[] {
    return this.machine.step(label, this.channels, (channel, i) => this.machine.add(channel, x[i], y[i], factor));
  }

  private overflow(problem: string, needed: bigint, limit: bigint, operands: Value[]): CurvelaneError {
    const { gamma } = this.parameters;
    const shortfall = limit > 0n ? (needed - 1n) / limit : needed;
    const raise = this.howToReach(gamma << BigInt(bitLength(shortfall)));
    const bounds = operands.map(largestBound);
    const compressible = bounds.some((bound) => bound > COMPRESSED_BOUND) && bounds.every((bound) => bound < gamma);
    if (compressible && !this.fixedProgram) {
      return tooLarge(`missing Compress: ${problem}; compress the operands first${raise ? `, or ${raise}` : ''}`);
    }
    return tooLarge(`extra modulus too small: ${problem}; ${raise ?? "use algorithm 'montgomery'"}`);
  }

  /** What gives an extra modulus of this size, if anything does. */
  private howToReach(wanted: bigint): string | undefined {
    const { n, w, gamma } = this.parameters;
    const raise = `raise gamma from ${gamma} to ${wanted}`;
    if (wanted <= largestGamma(n, w)) return raise;
    const wider = widthForGamma(n, wanted);
    return wider === undefined ? undefined : `${raise} and w to ${wider} in findParameters`;
  }
}

/** Bounds on U and V, in units of Ma^2. */
function productBounds(products: Products): { U: bigint; V: bigint } {
  let U = 0n;
  let V = 0n;
  for (const [[Kx, Rx], [Ky, Ry]] of products) {
    U += 2n * Kx.bound * Ky.bound + Rx.bound * Ry.bound;
    V += Kx.bound * Ry.bound + Rx.bound * Ky.bound;
  }
  return { U, V };
}
