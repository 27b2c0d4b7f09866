/** What V8 makes of each instruction that tests/support/opcodes.ts allows. */
import { describe, expect, test } from 'vitest';
import { GUARDED, STRAIGHT } from '../support/opcodes.ts';
import { fromTree, parse } from '../support/trace.ts';
import { TIERS, v8 } from './engines.ts';

const TYPES = ['i32', 'i64', 'f64', 'v128'];
const LANE_TYPES = { i8x16: 'i32', i16x8: 'i32', i32x4: 'i32', i64x2: 'i64', f64x2: 'f64' };

/** The types of an instruction's operands and result, and its immediates. */
function signature(name) {
  const [shape, operation] = name.split('.');
  const own = TYPES.includes(shape) ? shape : 'v128';
  const lane = LANE_TYPES[shape];
  const source = /_([if](?:32|64))(?:_[su])?$/.exec(operation)?.[1];
  const forms = [
    [/^store.*lane$/, ['i32', own], undefined, '0'],
    [/^store/, ['i32', own], undefined],
    [/^load.*lane$/, ['i32', own], own, '0'],
    [/^load/, ['i32'], own],
    [/^splat$/, [lane], own],
    [/^extract_lane$/, [own], lane, '1'],
    [/^replace_lane$/, [own, lane], own, '1'],
    [/^shuffle$/, [own, own], own, '8 9 10 11 12 13 14 15 16 1 18 3 20 5 22 7'],
    [/^eqz$/, [own], 'i32'],
    [/^(eq|ne|[lg][te]_[su])$/, [own, own], lane ? own : 'i32'],
    [/^sh[lr]/, [own, lane ? 'i32' : own], own],
    [/^(neg|not|clz|extend|wrap|convert|reinterpret)/, [source ?? own], own],
    [/^(bitselect|relaxed_n?madd)$/, [own, own, own], own],
    [/./, [own, own], own],
  ];
  const [, operands, result, immediates = ''] = forms.find(([pattern]) => pattern.test(operation));
  return { operands, result, immediates };
}

const isAccess = (name) => /\.(load|store)/.test(name);
const isShift = (name) => /^i64\.sh|\.rot/.test(name);

/** A function that runs one instruction on operands from globals. The count of a guarded shift is public, and constant. */
function functionOf(name) {
  const { operands, result, immediates } = signature(name);
  const inputs = operands.map((type, i) =>
    isShift(name) && i === 1 ? `(${type}.const 24)` : `(global.get $${type}_${i})`,
  );
  const instruction = `(${name} ${immediates} ${inputs.join(' ')})`;
  return `(func ${result ? `(global.set $${result}_0 ${instruction})` : instruction})`;
}

function moduleOf(names) {
  const zero = (type) => (type === 'v128' ? '(v128.const i64x2 0 0)' : `(${type}.const 0)`);
  const globals = TYPES.flatMap((type) => [0, 1, 2].map((i) => `(global $${type}_${i} (mut ${type}) ${zero(type)})`));
  return fromTree(parse(`(module (memory 1 1) ${globals.join(' ')} ${names.map(functionOf).join(' ')})`));
}

/** The number of jumps and calls in each function, by its index. */
function countTransfers(listing, transfer) {
  const counts = [];
  for (const code of listing.split('--- WebAssembly code ---').slice(1)) {
    const mnemonics = [...code.matchAll(/^0x\w+ +\w+ +\w+ +(?:REX\.W )?([\w.]+)/gm)].map(([, mnemonic]) => mnemonic);
    const index = /^index: (\d+)/m.exec(code)[1];
    counts[index] = mnemonics.filter((mnemonic) => transfer.test(mnemonic)).length;
  }
  return counts;
}

/** The other guarded instructions have no operand that may be secret. */
const AUDITED = [...STRAIGHT, ...[...GUARDED.keys()].filter((name) => isAccess(name) || isShift(name))];
/** Every function has the jumps of its entry, and an access those that check its address. These two have no others. */
const BASELINES = ['i32.xor', 'i32.load'];
/** A call on 32-bit Arm, and a branch on the sign on x64. */
const PLANTED = 'f64.convert_i64_u';

describe.each(Object.values(v8))('$name', (engine) => {
  test.each(Object.keys(TIERS))('compiles no allowed instruction to a jump or a call, in %s', async (tier) => {
    const names = [...BASELINES, PLANTED, ...AUDITED];
    const script = `new WebAssembly.Module(new Uint8Array([${moduleOf(names)}]))`;
    const { stdout } = await engine.run([...TIERS[tier], '--print-wasm-code', '--single-threaded', '--eval', script]);
    const counts = countTransfers(stdout, engine.transfer);
    expect(Object.keys(counts)).toHaveLength(names.length);
    const branching = names.filter((name, i) => counts[i] > counts[isAccess(name) ? 1 : 0]);
    // arm64 alone has one instruction for the planted conversion. The list explains the rotations.
    const expected = [engine !== v8.arm64 && PLANTED, ...(tier === 'Liftoff' ? ['i32.rotl', 'i64.rotl'] : [])];
    expect(branching).toEqual(expected.filter(Boolean));
  });
});
