import { Dyadic } from './dyadic.ts';
import { Interval } from './interval.ts';
import { steps, type Type, type Value } from './ir.ts';
import type { Layout, Program } from './kernel.ts';
import { unpair } from './pairs.ts';
import { Polynomial } from './polynomial.ts';

/** What is known of a value: its exact expression, a range that holds it, and that it is a multiple of 2^grain. */
export interface Fact {
  exact: Polynomial;
  range: Interval;
  grain: number;
}

export class CheckFailure extends Error {}

const INTEGER_RANGES: Record<Exclude<Type, 'f64'>, Interval> = {
  u32: Interval.unsigned(32),
  i64: Interval.signed(64),
  u64: Interval.unsigned(64),
  i128: Interval.signed(128),
};
const SIGNIFICAND_BITS = 53;
const FRACTION_BITS = SIGNIFICAND_BITS - 1;
const EXPONENT_BIAS = 1023;
/** The significand that `lowWord` and `fromWord` count from. */
const WORD_ORIGIN = Dyadic.of(3, FRACTION_BITS - 1);

/**
 * Shows, for all inputs within the kernel's magnitudes, that no integer is out of range where its bits are read, that
 * each floating-point step is exact or marked as rounding and is never subnormal or infinite, that the result is
 * congruent to the kernel's meaning, and that it has magnitude 1. Returns the ranges of the result's limbs.
 */
export function check(program: Program): Interval[] {
  if (program.kernel.magnitudes.length === 0) throw new CheckFailure(`${program.kernel.name}: no magnitudes to check`);
  const plain = program.kernel.output.paired ? unpair(program) : program;
  const runs = program.kernel.magnitudes.map((magnitudes) => new Run(plain, magnitudes).check());
  return runs.reduce((hull, run) =>
    hull.map(({ low, high }, i) => new Interval(low.min(run[i].low), high.max(run[i].high))),
  );
}

/** The check of one program at one choice of input magnitudes. */
export class Run {
  private readonly program: Program;
  private readonly magnitudes: readonly number[];
  protected readonly facts = new Map<Value, Fact>();
  /** Each unknown that stands for the low bits of something, the latest first. */
  private readonly remainders: { name: string; bits: number; of: Polynomial }[] = [];

  constructor(program: Program, magnitudes: readonly number[]) {
    this.program = program;
    this.magnitudes = magnitudes;
  }

  check(): Interval[] {
    const { kernel, results } = this.program;
    const { output } = kernel;
    for (const step of steps(results)) {
      const fact = this.evaluate(step);
      this.facts.set(step, step.type === 'f64' ? this.asDouble(step, fact) : fact);
    }

    if (results.length !== output.weights.length) this.fail(`it returns ${results.length} limbs`);
    const limbs = results.map((result, i) => {
      const fact = this.read(result);
      if (result.type !== output.type) this.fail(`limb ${i} has type ${result.type}`);
      if (fact.grain < output.grains[i]) this.fail(`limb ${i} may have bits below its weight`);
      this.require(`limb ${i} of the result`, fact.range, output.bounds[i]);
      return fact;
    });

    const result = numberIn(output, limbs);
    const inputs = Object.entries(kernel.inputs).map(([array, layout]) =>
      numberIn(
        layout,
        layout.weights.map((_, index) => this.input(array, index)),
      ),
    );
    const survivor = this.survivor(result.sub(kernel.meaning(...inputs)));
    if (survivor) this.fail(`the result is not congruent to its meaning: they differ in ${survivor}`);
    if (output.total) this.require('the whole result', result.range(), output.total);
    return limbs.map(({ range }) => range);
  }

  /** A monomial that keeps the difference from being a multiple of the modulus. */
  protected survivor(difference: Polynomial): string | undefined {
    return difference.survivorModulo(this.program.kernel.modulus);
  }

  /** The step's true value, before any rounding. */
  protected evaluate(step: Value): Fact {
    const { operation, operands } = step;
    const [a, b, c] = operands.map((operand) => this.facts.get(operand) as Fact);
    switch (operation.kind) {
      case 'input':
        return this.input(operation.array, operation.index);
      case 'constant':
        if (step.type !== 'f64' && operation.value.exponent < 0) this.fail('an integer constant is a fraction');
        return known(operation.value);
      case 'add':
        return add(a, b);
      case 'sub':
        return add(a, neg(b));
      case 'neg':
        return neg(a);
      case 'mul':
        return mul(a, b);
      case 'fma':
        return add(mul(a, b), c);
      case 'mul32':
        for (const operand of [a, b]) this.require(`a factor of ${nameOf(step)}`, operand.range, Interval.unsigned(32));
        return mul(a, b);
      case 'mulWide':
        return mul(this.read(operands[0]), this.read(operands[1]));
      case 'low':
        if (operation.bits > (operands[0].type === 'i128' ? 64 : 63)) {
          this.fail(`${nameOf(step)} keeps more bits than its type has`);
        }
        this.remainders.unshift({ name: remainderName(operands, operation.bits), bits: operation.bits, of: a.exact });
        return remainder(operands, operation.bits);
      case 'shr':
        return quotient(this.read(operands[0]), remainder(operands, operation.bits), operation.bits);
      case 'shrExact':
        if (!this.isDivisible(a, operation.bits)) this.fail(`${nameOf(operands[0])} may have low bits left over`);
        return { ...mul(this.read(operands[0]), known(Dyadic.power(-operation.bits))), grain: 0 };
      case 'convert':
        if (step.type === 'f64' || operands[0].type === 'f64') {
          this.fail('a conversion to or from a double may trap or branch; go through its bits');
        }
        return this.read(operands[0]);
      case 'bits': {
        // Within one binade, the pattern is a linear function of the value.
        const binade = binadeOf(a.range) ?? this.fail(`the exponent of ${nameOf(operands[0])} is not fixed`);
        const significand = mul(a, known(Dyadic.power(FRACTION_BITS - binade)));
        return { ...add(significand, known(patternOffset(binade))), grain: 0 };
      }
      case 'fromBits': {
        const binade = binadeOfPattern(a.range) ?? this.fail(`the exponent of ${nameOf(step)} is not fixed`);
        const significand = add(a, known(patternOffset(binade).neg()));
        return mul(significand, known(Dyadic.power(binade - FRACTION_BITS)));
      }
      case 'lowWord': {
        // The exponent and the leading bits of the significand are in the high word, so only n reaches the low one.
        const isInPlace = binadeOf(a.range) === operation.offset + FRACTION_BITS;
        if (!isInPlace) this.fail(`the last place of ${nameOf(operands[0])} is not always 2^${operation.offset}`);
        return { ...add(mul(a, known(Dyadic.power(-operation.offset))), known(WORD_ORIGIN.neg())), grain: 0 };
      }
      case 'fromWord':
        if (operands[0].type !== 'u32') this.fail(`${nameOf(operands[0])} is not a word`);
        return mul(add(this.read(operands[0]), known(WORD_ORIGIN)), known(Dyadic.power(operation.offset)));
      case 'madd52': {
        for (const factor of [b, c]) this.require(`a factor of ${nameOf(step)}`, factor.range, Interval.unsigned(52));
        const low = remainder(operands.slice(1), 52);
        return add(a, operation.part === 'low' ? low : quotient(mul(b, c), low, 52));
      }
      default:
        return this.fail(`${nameOf(step)} needs a paired layout`);
    }
  }

  protected input(array: string, index: number): Fact {
    const { inputs } = this.program.kernel;
    const magnitude = this.magnitudes[Object.keys(inputs).indexOf(array)];
    const range = inputs[array].bounds[index].times(Dyadic.of(magnitude));
    return { exact: Polynomial.unknown(`${array}${index}`, range), range, grain: inputs[array].grains[index] };
  }

  /** Modulo 2^bits, a remainder of at least that many bits is the number that it was taken from. */
  private isDivisible({ exact, grain }: Fact, bits: number): boolean {
    if (grain >= bits) return true;
    if (Object.values(this.program.kernel.inputs).some(({ type }) => type === 'f64')) return false;
    let congruent = exact;
    for (const remainder of this.remainders.filter((each) => each.bits >= bits)) {
      if (congruent.isMultipleOfPower(bits)) break;
      congruent = congruent.substitute(remainder.name, remainder.of);
    }
    return congruent.isMultipleOfPower(bits);
  }

  /** A value whose bits are about to be read as a number, so it must not have wrapped. */
  private read(value: Value): Fact {
    const fact = this.facts.get(value) as Fact;
    if (value.type !== 'f64') this.require(nameOf(value), fact.range, INTEGER_RANGES[value.type]);
    return fact;
  }

  /** The value as a double holds it: unchanged if it has at most 53 bits, else with an unknown rounding error. */
  private asDouble(step: Value, fact: Fact): Fact {
    const { low, magnitude } = fact.range;
    if (magnitude.isZero) return fact;
    if (magnitude.topBit >= EXPONENT_BIAS) this.fail(`${nameOf(step)} may be infinite`);
    if (fact.grain <= -EXPONENT_BIAS) this.fail(`${nameOf(step)} may be subnormal`);
    if (!magnitude.exceeds(Dyadic.power(fact.grain + SIGNIFICAND_BITS))) return fact;
    if (!step.mayRound) this.fail(`${nameOf(step)} is not exact: multiples of 2^${fact.grain} up to ${magnitude}`);

    const ulp = magnitude.topBit - FRACTION_BITS;
    const bound = Interval.symmetric(Dyadic.power(ulp - 1));
    return {
      exact: fact.exact.add(Polynomial.unknown(`error${step.order}`, bound)),
      range: fact.range.add(bound),
      // A double is a multiple of its own last place, and the least in the range has the lowest.
      grain: low.mantissa > 0n ? Math.max(fact.grain, low.topBit - FRACTION_BITS) : fact.grain,
    };
  }

  private require(what: string, range: Interval, allowed: Interval): void {
    if (!allowed.contains(range)) this.fail(`${what} lies in ${range}, outside ${allowed}`);
  }

  protected fail(reason: string): never {
    throw new CheckFailure(`${this.program.kernel.name} at magnitudes (${this.magnitudes.join(', ')}): ${reason}`);
  }
}

function known(value: Dyadic): Fact {
  return { exact: Polynomial.constant(value), range: new Interval(value), grain: value.exponent };
}

/** Both the polynomial and interval arithmetic give a true range, and each is at times the tighter. */
function combine(exact: Polynomial, range: Interval, grain: number): Fact {
  return { exact, range: exact.range().intersect(range).snap(grain), grain };
}

function add(a: Fact, b: Fact): Fact {
  return combine(a.exact.add(b.exact), a.range.add(b.range), Math.min(a.grain, b.grain));
}

function neg(a: Fact): Fact {
  return mul(a, known(Dyadic.of(-1)));
}

function mul(a: Fact, b: Fact): Fact {
  return combine(a.exact.mul(b.exact), a.range.mul(b.range), a.grain + b.grain);
}

/**
 * The low bits of a value, or of a product of values. Both parts of a split share this unknown, which is how it cancels
 * from the congruence.
 */
function remainder(factors: readonly Value[], bits: number): Fact {
  const range = Interval.unsigned(bits);
  return { exact: Polynomial.unknown(remainderName(factors, bits), range), range, grain: 0 };
}

function remainderName(factors: readonly Value[], bits: number): string {
  return `low${bits}of${factors.map(({ order }) => order).join('x')}`;
}

/** floor(whole / 2^bits), given the remainder. */
function quotient(whole: Fact, rest: Fact, bits: number): Fact {
  const divisor = Dyadic.power(-bits);
  const { low, high } = whole.range.times(divisor);
  const range = new Interval(low.floor(0), high.floor(0));
  return { exact: whole.exact.sub(rest.exact).times(divisor), range, grain: 0 };
}

/** The e for which the whole range lies in [2^e, 2^(e + 1)), if there is one. */
function binadeOf({ low, high }: Interval): number | undefined {
  return low.mantissa > 0n && low.topBit === high.topBit ? low.topBit : undefined;
}

/** The same for the doubles with this range of bit patterns, if all are positive and normal. */
function binadeOfPattern({ low, high }: Interval): number | undefined {
  const [first, last] = [low, high].map((pattern) => Number(pattern.toBigInt() >> BigInt(FRACTION_BITS)));
  return first === last && first > 0 && first <= 2 * EXPONENT_BIAS ? first - EXPONENT_BIAS : undefined;
}

/** A double's bit pattern is this plus its significand, leading one included. */
function patternOffset(binade: number): Dyadic {
  return Dyadic.of(binade + EXPONENT_BIAS - 1, FRACTION_BITS);
}

function numberIn(layout: Layout, limbs: readonly Fact[]): Polynomial {
  const weight = (i: number): Dyadic => Dyadic.of((layout.base ?? 1n) ** BigInt(i), layout.weights[i]);
  return limbs.map(({ exact }, i) => exact.times(weight(i))).reduce((a, b) => a.add(b));
}

function nameOf(value: Value): string {
  return value.label ?? `an unnamed ${value.operation.kind}`;
}
