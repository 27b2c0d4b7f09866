import { bigIntsFromBytes, bigIntsToBytes } from '../field/bigints.ts';
import { planGrp } from '../field/grp-plan.ts';
import { grpRepresentation } from '../field/grp-representation.ts';
import {
  type BufferExports,
  type Engine,
  engine,
  fieldBackend,
  Machine,
  type Representation,
} from '../field/module.ts';
import type { Limbs } from '../field/storage.ts';
import type { GrpParameters } from '../field/types.ts';
import { binary as grpChain } from '../generated/binaries/chain-grp.gen.ts';
import { binary as montgomeryChain } from '../generated/binaries/chain-montgomery.gen.ts';
import { binary as grangerScott221 } from '../generated/binaries/chain221-granger-scott.gen.ts';
import { binary as schoolbook221 } from '../generated/binaries/chain221-schoolbook.gen.ts';
import { binary as grangerScott521 } from '../generated/binaries/chain521-granger-scott.gen.ts';
import { binary as schoolbook521 } from '../generated/binaries/chain521-schoolbook.gen.ts';
import { binary as grangerScott25519 } from '../generated/binaries/chain25519-granger-scott.gen.ts';
import { binary as schoolbook25519 } from '../generated/binaries/chain25519-schoolbook.gen.ts';
import { LIMB_BITS, SPARE_BITS } from '../generated/constants.gen.ts';
import { checkBigInt, checkInteger } from '../internal/checks.ts';
import { bitLength, mod } from '../internal/integers.ts';
import type { Binary } from '../internal/wasm.ts';
import { isSupported } from './supported.ts';

/** One multiplication kernel for one prime. Which ones exist may change in any release. */
export interface Multiplier {
  /** Unique, such as 'grp-511'. */
  readonly name: string;
  readonly algorithm: 'schoolbook' | 'granger-scott' | 'grp' | 'montgomery';
  /** The length of the modulus. */
  readonly bits: number;
  readonly modulus: bigint;
  /**
   * The word products, of up to 64 bits, in one modular multiplication. Montgomery's count includes its reduction. The
   * others' leave out the multiplications by their prime's constant c.
   */
  readonly products: number;
  readonly description: string;
  /** Whether this engine runs it. */
  supported(): boolean;
  /** x * y^n modulo the prime, as n products of which each waits for the last. Only the two ends are converted. */
  chain(x: bigint, y: bigint, n: number): bigint;
}

/** See wasm/field/chain.h. */
interface ChainExports extends BufferExports {
  chain(count: number): void;
}

type Traits = Pick<Multiplier, 'algorithm' | 'description'> & { products(): number };

function multiplier(on: Engine<ChainExports>, representation: Representation, traits: Traits, suffix = ''): Multiplier {
  const machine = new Machine(on, representation);
  const { modulus } = representation;
  const bits = bitLength(modulus);
  return Object.freeze({
    name: `${traits.algorithm}-${bits}${suffix}`,
    algorithm: traits.algorithm,
    bits,
    modulus,
    get products() {
      return traits.products();
    },
    description: traits.description,
    supported() {
      return isSupported(() => machine.run(() => {}));
    },
    chain(x: bigint, y: bigint, n: number) {
      checkBigInt('x', x);
      checkBigInt('y', y);
      checkInteger('n', n, 0, 2 ** 31 - 1);
      const both = machine.decode(bigIntsToBytes([mod(x, modulus), mod(y, modulus)], machine.byteLength)) as Limbs;
      const product = machine.run(({ exports, left, right, first }) => {
        left.set(both);
        right.set(both.subarray(first.length));
        exports.chain(n);
        return first.slice();
      });
      return bigIntsFromBytes(machine.encode(product), machine.byteLength)[0];
    },
  });
}

const crandall = (bits: number, c: number): bigint => (1n << BigInt(bits)) - BigInt(c);

/** Both kernels for 2^bits - c, on the same limbs. */
function rivals(bits: number, c: number, limbs: number, schoolbook: Binary, grangerScott: Binary): Multiplier[] {
  const representation = { name: `2^${bits} - ${c}`, modulus: crandall(bits, c) };
  const where = `modulo ${representation.name}, on ${limbs} limbs`;
  return [
    multiplier(engine(fieldBackend('scalar', schoolbook)), representation, {
      algorithm: 'schoolbook',
      description: `Every limb times every limb, ${where}`,
      products: () => limbs ** 2,
    }),
    multiplier(engine(fieldBackend('scalar', grangerScott)), representation, {
      algorithm: 'granger-scott',
      description: `One product of differences for each pair of limbs, ${where}`,
      products: () => (limbs * (limbs + 1)) / 2,
    }),
  ];
}

function grps(): Multiplier[] {
  const on = engine<ChainExports>(fieldBackend('scalar', grpChain));
  const entry = (params: GrpParameters, suffix?: string): Multiplier => {
    const { limbs, l, c } = params;
    const traits: Traits = {
      algorithm: 'grp',
      description: `Cyclic products on ${limbs} limbs in base ${c} * 2^${l}`,
      products: () => (planGrp(params).digits ** 2 * limbs * (limbs - 1)) / 2,
    };
    return multiplier(on, grpRepresentation(params), traits, suffix);
  };
  return [
    // Granger and Moss's Table 4, which was chosen for 64-bit words and takes Algorithm 7 here.
    entry({ limbs: 5, l: 52, c: 7 }),
    entry({ limbs: 5, l: 33, c: 2 ** 23 - 1 }),
    entry({ limbs: 5, l: 54, c: 7 }),
    entry({ limbs: 5, l: 59, c: 3 }),
    entry({ limbs: 7, l: 37, c: 33 }),
    entry({ limbs: 7, l: 27, c: 2 ** 15 + 1 }, 'b'),
    entry({ limbs: 7, l: 34, c: 2 ** 11 - 1 }),
    entry({ limbs: 11, l: 34, c: 15 }),
    entry({ limbs: 11, l: 34, c: 17 }),
    entry({ limbs: 11, l: 42, c: 513 }),
    // Primes whose limbs fit 32-bit words.
    entry({ limbs: 11, l: 22, c: 11 }),
    entry({ limbs: 17, l: 18, c: 53 }, 'b'),
    entry({ limbs: 23, l: 17, c: 67 }),
  ];
}

/** The largest prime of each size in Granger and Moss's Table 5, as 2^bits - c, and the three special primes. */
const MONTGOMERY_PRIMES = [
  [64, 59],
  [128, 159],
  [192, 237],
  [221, 3],
  [255, 19],
  [256, 189],
  [320, 197],
  [384, 317],
  [448, 203],
  [512, 569],
  [521, 1],
];

/** See wasm/field/setup_montgomery_28.h. */
interface MontgomeryExports extends BufferExports {
  setup_montgomery(bits: number): void;
}

function montgomeryRepresentation(bits: number, c: number): Representation {
  const modulus = crandall(bits, c);
  return {
    name: `2^${bits} - ${c}`,
    modulus,
    setup(exports: MontgomeryExports, _, right) {
      right.set(bigIntsToBytes([modulus], Math.ceil(bits / 8)));
      exports.setup_montgomery(bits);
    },
  };
}

function montgomeries(): Multiplier[] {
  const on = engine<ChainExports>(fieldBackend('scalar', montgomeryChain));
  return MONTGOMERY_PRIMES.map(([bits, c]) => {
    const limbs = Math.ceil((bits + SPARE_BITS) / LIMB_BITS);
    return multiplier(on, montgomeryRepresentation(bits, c), {
      algorithm: 'montgomery',
      description: `Montgomery multiplication on ${limbs} limbs, which makes no use of the prime's form`,
      products: () => 2 * limbs ** 2 + limbs,
    });
  });
}

function all(): Multiplier[] {
  return [
    ...rivals(221, 3, 8, schoolbook221, grangerScott221),
    ...rivals(255, 19, 9, schoolbook25519, grangerScott25519),
    ...rivals(521, 1, 18, schoolbook521, grangerScott521),
    ...grps(),
    ...montgomeries(),
  ];
}

/** Field multiplication kernels to race against each other. A module is compiled when one of its entries first runs. */
export const multipliers: readonly Multiplier[] = /* @__PURE__ */ all();
