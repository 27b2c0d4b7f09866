import { tooLarge } from '../../internal/checks.ts';
import type { CurvelaneError } from '../../internal/errors.ts';
import { inverse, mod, productOf } from '../../internal/integers.ts';
import { type Arithmetic, COMPRESSED_BOUND, largestBound, type Products, type Value } from './arithmetic.ts';
import { chineseRemainder, cofactorInverse } from './bases.ts';
import { type Extension, extendKawamura, prepareExtension } from './extension.ts';
import { type Channel, channelsOf, constants, type Machine, type Word } from './machine.ts';
import type { MontgomeryBases } from './montgomery-bases.ts';

/** Keeps every bound exact as a number. */
const MAX_BOUND = 2n ** 48n;

/**
 * Algorithm 2 with the optimisations of Guillermin and of Gandino et al. Base b holds every value divided by Tb, which
 * is the ξ that the second extension needs, and the products by -1/P, P and 1/Ma are folded into other constants.
 */
export class Montgomery implements Arithmetic {
  readonly channels: Channel[];
  readonly unit: bigint;
  readonly partCount = 1;
  readonly coxBits: number;
  private readonly machine: Machine;
  private readonly P: bigint;
  private readonly Ma: bigint;
  private readonly Mb: bigint;
  /** The extension from base b is exact below Mb / 2. */
  private readonly capacity: bigint;
  private readonly aToB: Extension;
  private readonly bToA: Extension;
  private readonly quotientFactors: Word[];
  private readonly productFactors: Word[];

  constructor(machine: Machine, P: bigint, { w, baseA, baseB, truncationBits }: MontgomeryBases) {
    const a = channelsOf('a', baseA, w);
    const b = channelsOf('b', baseB, w);
    const Ma = productOf(baseA);
    const Mb = productOf(baseB);
    this.channels = [...a, ...b];
    this.unit = P;
    this.coxBits = truncationBits;
    this.machine = machine;
    this.P = P;
    this.Ma = Ma;
    this.Mb = Mb;
    this.capacity = Mb / (2n * P) < MAX_BOUND ? Mb / (2n * P) : MAX_BOUND;
    this.aToB = prepareExtension({ from: a, to: b, offset: 0, truncationBits }, (m) => P * inverse(Ma * (Mb / m), m));
    this.bToA = prepareExtension({ from: b, to: a, offset: 0.5, truncationBits });
    this.quotientFactors = constants('-1/(P·Ta)', a, (m) => -inverse(P * (Ma / m), m));
    this.productFactors = constants('Tb/Ma', b, (m) => (Mb / m) * inverse(Ma, m));
  }

  encode(name: string, x: bigint): Value {
    return this.load(`${name}·Ma mod P`, [mod(x * this.Ma, this.P)]);
  }

  load(name: string, [integer]: bigint[]): Value {
    const words = this.machine.load(name, this.channels, (channel) => this.held(integer, channel));
    return [{ words, bound: integer / this.P + 1n }];
  }

  integers([{ words }]: Value): bigint[] {
    const baseA = this.aToB.from.map(({ modulus }) => modulus);
    const residues = words.map(({ value }) => value);
    return [chineseRemainder(residues, baseA)];
  }

  decode(x: Value): bigint {
    return mod(this.integers(x)[0] * inverse(this.Ma, this.P), this.P);
  }

  multipleOfPAbove([{ bound }]: Value): Value {
    const words = this.channels.map((channel) => ({ name: `${bound}P`, value: this.held(bound * this.P, channel) }));
    return [{ words, bound }];
  }

  checkSum(bound: bigint): void {
    if (bound <= this.capacity) return;
    throw tooLarge(`missing Compress: the result may reach ${bound} P, over ${this.capacity} P; compress an operand`);
  }

  canReduce(products: Products): boolean {
    return this.reducedBound(products) <= this.capacity;
  }

  sumOfProducts(products: Products): Value {
    const bound = this.reducedBound(products);
    if (bound > this.capacity) throw this.overflow(bound, products);
    const { machine, channels } = this;
    const { from: a, to: b } = this.aToB;
    return machine.within('Montgomery', () => {
      let U: Word[] = [];
      for (const [[x], [y]] of products) {
        U = machine.step('U += X·Y', channels, (channel, i) =>
          machine.multiply(channel, x.words[i], y.words[i], { onto: U[i] }),
        );
      }
      const xi = machine.step('ξ = −U / (P·Ta)', a, (channel, i) =>
        machine.multiply(channel, U[i], this.quotientFactors[i]),
      );
      const start = machine.step('sum = U / Ma', b, (channel, j) =>
        machine.multiply(channel, U[a.length + j], this.productFactors[j]),
      );
      const Sb = extendKawamura(machine, this.aToB, xi, { onto: start });
      const Sa = extendKawamura(machine, this.bToA, Sb);
      return [{ words: [...Sa, ...Sb], bound }];
    });
  }

  compress(x: Value): Value {
    return this.machine.within('Compress', () => this.sumOfProducts([[x, this.encode('1', 1n)]]));
  }

  private overflow(bound: bigint, products: Products): CurvelaneError {
    const problem = `the result may reach ${bound} P, over ${this.capacity} P`;
    const short = [{ words: [], bound: COMPRESSED_BOUND }];
    const compressed = products.map((pair) => pair.map((x) => (largestBound(x) > COMPRESSED_BOUND ? short : x)));
    if (this.canReduce(compressed as [Value, Value][])) {
      return tooLarge(`missing Compress: ${problem}; compress the operands first`);
    }
    return tooLarge(`too many products: ${problem}; sum fewer at a time`);
  }

  /** S = (U + Q·P) / Ma, where the first extension leaves Q below 2 Ma. */
  private reducedBound(products: Products): bigint {
    const U = products.reduce((sum, [[x], [y]]) => sum + x.bound * y.bound, 0n);
    return (U * this.P) / this.Ma + 3n;
  }

  private held(x: bigint, { base, modulus }: Channel): bigint {
    return (base === 'b' ? x * cofactorInverse(this.Mb, modulus) : x) % modulus;
  }
}
