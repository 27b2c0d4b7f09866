/**
 * The instructions that a module may hold. Any other fails the tests.
 *
 * tests/engines/opcodes.test.ts compiles each one with both of V8's compilers on x64, arm64 and 32-bit Arm, and finds no
 * jump and no call in the result. Add an instruction here only if it passes that.
 */

const each = (shape, names) => names.split(' ').map((name) => `${shape}.${name}`);

const BITWISE = 'and or xor';
const COMPARISONS = 'eqz eq ne lt_s lt_u le_s le_u gt_s gt_u ge_s ge_u';

/** Straight-line code whatever their operands, which may so be secret. */
export const STRAIGHT = [
  ...each('i32', `add sub mul ${BITWISE} ${COMPARISONS} shl shr_s shr_u wrap_i64 extend8_s`),
  ...each('i64', `add sub mul ${BITWISE} extend_i32_s extend_i32_u extend32_s reinterpret_f64`),
  ...each('f64', 'add sub mul neg reinterpret_i64'),
  ...each('v128', `${BITWISE} not andnot bitselect`),
  ...each('f64x2', 'add sub mul neg relaxed_madd relaxed_nmadd splat extract_lane replace_lane'),
  ...each('i64x2', 'add sub mul neg shl shr_s shr_u splat extract_lane replace_lane extend_low_i32x4_u'),
  ...each('i64x2', 'extmul_low_i32x4_s extmul_low_i32x4_u extmul_high_i32x4_u'),
  ...each('i32x4', 'add sub mul neg eq ne shl shr_u splat extract_lane replace_lane'),
  ...each('i32x4', 'extend_low_i16x8_s extend_low_i16x8_u'),
  ...each('i16x8', 'splat extend_low_i8x16_s extend_low_i8x16_u'),
  ...each('i8x16', 'add lt_u shuffle splat replace_lane'),
];

/** No V8 that can be tested here has wide arithmetic, so these are not audited. */
export const WIDE = each('i64', 'add128 sub128 mul_wide_s mul_wide_u');

/** They have no operands, or only pass values along. */
export const INERT = [
  ...'block loop br call return unreachable nop drop tuple.extract'.split(' '),
  ...each('local', 'get set tee'),
  ...each('global', 'get set'),
  ...['i32', 'i64', 'f64', 'v128'].map((type) => `${type}.const`),
];

const rules = (names, channel, type, operands) => names.map((name) => [name, { channel, type, operands }]);

const LOADS_AND_STORES = [
  ...each('i32', 'load load8_s load8_u load16_u store store8 store16'),
  ...each('i64', 'load load8_u load16_u load32_s load32_u store store8 store16 store32'),
  ...each('f64', 'load store'),
  ...each('v128', 'load load32_splat load64_splat load32_zero load64_zero load32_lane load64_lane'),
  ...each('v128', 'load32x2_s load32x2_u store store16_lane store32_lane store64_lane'),
];

/**
 * Some operands of these must be public: they choose a path or an address, or the machine code takes a variable time or
 * branches on them. `operands` has their positions, with -1 for the last. trace.ts records them on the named channel.
 */
export const GUARDED = new Map([
  ...rules(['if', 'br_if', 'br_table', 'call_indirect'], 'branches', 'i32', [-1]),
  ...rules(['select'], 'selects', 'i32', [-1]),
  ...rules(LOADS_AND_STORES, 'addresses', 'i32', [0]),
  ...rules(each('memory', 'copy fill'), 'addresses', 'i32', [0, 1, 2]),
  ...rules(each('i32', 'div_s div_u rem_s rem_u'), 'divisions', 'i32', [0, 1]),
  // On a 32-bit CPU these take two registers, and V8 may branch on which of them decides.
  ...rules(each('i64', 'shl shr_s shr_u'), 'halves', 'i64', [1]),
  // V8's first tier calls a function of its own for these. The traces under qemu follow those functions too.
  ...rules(['i32.rotl'], 'branches', 'i32', [1]),
  ...rules(['i64.rotl'], 'halves', 'i64', [1]),
  ...rules(each('i64', 'eq ne lt_s lt_u le_s le_u gt_s gt_u ge_s ge_u'), 'halves', 'i64', [0, 1]),
  ...rules(each('i64', 'eqz clz'), 'halves', 'i64', [0]),
  ...rules(each('i32', 'clz ctz'), 'branches', 'i32', [0]),
  ...rules(['f64.eq'], 'branches', 'f64', [0, 1]),
]);

export const ALLOWED = new Set([...STRAIGHT, ...WIDE, ...INERT, ...GUARDED.keys()]);
