/**
 * WebAssembly's numeric instructions as JavaScript expressions, none of which has a conditional.
 *
 * An i32 is a signed number, and an i64 is two of those. In a template, `$a` and `$b` are the operands, or their low
 * halves, and `$A` and `$B` their high halves. The functions that templates call are those of ts/js/int64.ts.
 */
import { unsupported } from './decode.ts';

/** One expression, or the low and the high half of an i64. */
export type Value = readonly string[];

const unsigned = (operator: string): string => `($a >>> 0) ${operator} ($b >>> 0)`;
const compare = (test: string): Value => [`+(${test})`];
const halves = (operator: string): Value => [`$a ${operator} $b`, `$A ${operator} $B`];
const signExtended = (low: string): Value => [low, `(${low}) >> 31`];

/** The high halves decide, and on a tie the low halves, which have no sign. */
function compare64(operator: string, signed: boolean): Value {
  const strict = operator[0];
  const high = signed ? `$A ${strict} $B` : `($A >>> 0) ${strict} ($B >>> 0)`;
  return [`(${high}) | (($A === $B) & (${unsigned(operator)}))`];
}

/** In the order of their opcodes, each first signed and then unsigned. */
const ORDERINGS = ['<', '>', '<=', '>='];

const from = (first: number, templates: Value[]): [number, Value][] =>
  templates.map((template, offset) => [first + offset, template]);

/** By opcode. A division takes a time that depends on its operands, so tests/js requires those to be public. */
export const TEMPLATES: ReadonlyMap<number, Value> = new Map([
  ...from(0x45, [
    compare('$a === 0'),
    compare('$a === $b'),
    compare('$a !== $b'),
    ...ORDERINGS.flatMap((operator) => [compare(`$a ${operator} $b`), compare(unsigned(operator))]),
  ]),
  ...from(0x50, [
    compare('($a | $A) === 0'),
    compare('(($a ^ $b) | ($A ^ $B)) === 0'),
    compare('(($a ^ $b) | ($A ^ $B)) !== 0'),
    ...ORDERINGS.flatMap((operator) => [compare64(operator, true), compare64(operator, false)]),
  ]),
  ...from(0x67, [['clz32($a)'], ['32 - clz32(~$a & ($a - 1))']]),
  [0x6d, ['($a / $b) | 0']],
  [0x6e, ['(($a >>> 0) / ($b >>> 0)) | 0']],
  ...from(0x6a, [['($a + $b) | 0'], ['($a - $b) | 0'], ['imul($a, $b)']]),
  ...from(0x71, [
    ['$a & $b'],
    ['$a | $b'],
    ['$a ^ $b'],
    ['$a << $b'],
    ['$a >> $b'],
    ['($a >>> $b) | 0'],
    ['($a << $b) | ($a >>> -$b)'],
    ['($a >>> $b) | ($a << -$b)'],
  ]),
  ...from(0x7c, [
    ['($a + $b) | 0', '($A + $B + ((($a & $b) | (($a | $b) & ~($a + $b))) >>> 31)) | 0'],
    ['($a - $b) | 0', '($A - $B - (((~$a & $b) | ((~$a | $b) & ($a - $b))) >>> 31)) | 0'],
    ['imul($a, $b)', '(imul($a, $B) + imul($A, $b) + productHigh($a, $b)) | 0'],
  ]),
  ...from(0x83, [
    halves('&'),
    halves('|'),
    halves('^'),
    ['shiftUp($a, 0, $b)', 'shiftUp($A, $a, $b)'],
    ['shiftDown($a, $A, $A >> 31, $b)', 'shiftDown($A, $A >> 31, $A >> 31, $b)'],
    ['shiftDown($a, $A, 0, $b)', 'shiftDown($A, 0, 0, $b)'],
  ]),
  [0x9a, ['-$a']],
  ...from(0xa0, [['$a + $b'], ['$a - $b'], ['$a * $b']]),
  [0xa7, ['$a']],
  ...from(0xac, [signExtended('$a'), ['$a', '0']]),
  ...from(0xb7, [['$a'], ['$a >>> 0'], ['$A * 4294967296 + ($a >>> 0)'], ['($A >>> 0) * 4294967296 + ($a >>> 0)']]),
  ...from(0xc0, [
    ['($a << 24) >> 24'],
    ['($a << 16) >> 16'],
    signExtended('($a << 24) >> 24'),
    signExtended('($a << 16) >> 16'),
    signExtended('$a'),
  ]),
]);

const I64_SHL = 0x86;
const I64_SHR_S = 0x87;
export const I64_ROTL = 0x89;

/** A shorter template where the instruction shifts an i64 by a constant, as nearly all shifts do. A rotation has no other. */
export function constantShift(opcode: number, amount: number): Value | undefined {
  const bits = amount & 63;
  if (opcode < I64_SHL || opcode > I64_ROTL || !Number.isInteger(amount) || bits === 0) return undefined;
  if (opcode === I64_ROTL) {
    const [low, high] = bits < 32 ? ['$a', '$A'] : ['$A', '$a'];
    const half = (own: string, other: string): string =>
      `(${own} << ${bits % 32}) | (${other} >>> ${32 - (bits % 32)})`;
    return bits === 32 ? [low, high] : [half(low, high), half(high, low)];
  }
  if (opcode === I64_SHL) {
    return bits < 32 ? [`$a << ${bits}`, `($A << ${bits}) | ($a >>> ${32 - bits})`] : ['0', `$a << ${bits - 32}`];
  }
  const high = (by: number): string => (opcode === I64_SHR_S ? `$A >> ${by}` : `($A >>> ${by}) | 0`);
  if (bits < 32) return [`($a >>> ${bits}) | ($A << ${32 - bits})`, high(bits)];
  return [high(bits - 32), opcode === I64_SHR_S ? high(31) : '0'];
}

export interface Access {
  bytes: number;
  isDouble?: boolean;
  /** The value is an i64, however few bytes it takes in memory. */
  isWide?: boolean;
  signed?: boolean;
}

const narrowLoads = (sizes: number[], isWide: boolean): Access[] =>
  sizes.flatMap((bytes) => [true, false].map((signed) => ({ bytes, isWide, signed })));

export const LOADS: ReadonlyMap<number, Access> = new Map<number, Access>([
  [0x28, { bytes: 4 }],
  [0x29, { bytes: 8, isWide: true }],
  [0x2b, { bytes: 8, isDouble: true }],
  ...[...narrowLoads([1, 2], false), ...narrowLoads([1, 2, 4], true)].map((load, i) => [0x2c + i, load] as const),
]);

export const STORES: ReadonlyMap<number, Access> = new Map<number, Access>([
  [0x36, { bytes: 4 }],
  [0x37, { bytes: 8 }],
  [0x39, { bytes: 8, isDouble: true }],
  ...[1, 2, 1, 2, 4].map((bytes, i) => [0x3a + i, { bytes }] as const),
]);

/** The array elements that make up an access, lowest first, and the bytes in each. The compiler's alignment is trusted. */
function elements(access: Access, base: string, offset: number, alignment: number): { cells: string[]; size: number } {
  if (access.isDouble && alignment < 8) unsupported('an unaligned double');
  const [array, shift] = access.isDouble ? ['f64', 3] : alignment >= 4 ? ['i32', 2] : ['u8', 0];
  const size = 2 ** shift;
  const cells = Array.from({ length: access.bytes / size }, (_, i) => {
    const distance = offset + i * size;
    if (/^\d+$/.test(base)) return `${array}[${(Number(base) + distance) / size}]`;
    if (distance % size !== 0) return `${array}[(${base} + ${distance}) >> ${shift}]`;
    // Shifting before the addition lets an optimiser share one shift among all the limbs of an element.
    const first = shift === 0 ? base : `(${base} >> ${shift})`;
    return `${array}[${distance === 0 ? first : `${first} + ${distance / size}`}]`;
  });
  return { cells, size };
}

export function load(access: Access, base: string, offset: number, alignment: number): Value {
  const { cells, size } = elements(access, base, offset, alignment);
  const word = (bytes: string[]): string => bytes.map((cell, i) => (i ? `(${cell} << ${8 * i})` : cell)).join(' | ');
  const words = size > 1 ? cells : [word(cells.slice(0, 4)), word(cells.slice(4))];
  if (access.bytes === 8) return words;

  const spare = 32 - 8 * access.bytes;
  const low = access.signed && spare > 0 ? `((${words[0]}) << ${spare}) >> ${spare}` : words[0];
  if (!access.isWide) return [low];
  return access.signed ? signExtended(low) : [low, '0'];
}

/** The statements of a store. The halves of the value may be read more than once. */
export function store(access: Access, base: string, offset: number, alignment: number, value: Value): string[] {
  const { cells, size } = elements(access, base, offset, alignment);
  if (size > 1) return cells.map((cell, i) => `${cell} = ${value[i]};`);
  return cells.map((cell, i) => `${cell} = ${value[i >> 2]}${i % 4 ? ` >> ${8 * (i % 4)}` : ''};`);
}
