import { describe, expect, it } from 'vitest';
import { translate } from '../../wasm/js/translate.ts';
import { seededBytes } from '../support/bytes.ts';
import { fromTree, parse } from '../support/trace.ts';
import { run, runTraced } from './support.ts';

const random = seededBytes('translate');
const EDGES = [0n, 1n, 5n, 31n, 32n, 33n, 63n, 64n, 0x80n, 0xffffn, 2n ** 31n, 2n ** 32n - 1n, 2n ** 32n, 2n ** 63n];
const OPERANDS = [...EDGES, ...EDGES.map((edge) => ~edge), ...new BigInt64Array(random(48).buffer)];

const assemble = (text) => fromTree(parse(`(module (memory (export "memory") 1 1) ${text})`));
const operand = (type, position) => `(${type}.load (i32.const ${16 + 8 * position}))`;
const storing = (type, expression) => `(func (export "run") (${type}.store (i32.const 32) ${expression}))`;

/** What a module leaves in memory for each pair of operands, which are at addresses 16 and 24. */
function outcomes({ memory, run: action }) {
  const cells = new BigInt64Array(memory.buffer, 16, 6);
  return OPERANDS.flatMap((a) =>
    OPERANDS.map((b) => {
      cells.fill(0n).set([a, b]);
      action();
      return cells.join();
    }),
  );
}

function expectSameAsEngine(text) {
  const binary = assemble(text);
  const engine = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
  expect(outcomes(run(translate(binary))), text).toEqual(outcomes(engine));
}

const words = (text) => text.split(' ');
const ARITHMETIC = words('add sub mul and or xor shl shr_s shr_u');
const COMPARISONS = words('eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u');

describe.each(['i32', 'i64'])('%s instructions give what the engine gives', (type) => {
  const [a, b] = [operand(type, 0), operand(type, 1)];

  it('in arithmetic', () => {
    const names = type === 'i32' ? [...ARITHMETIC, 'rotl', 'rotr'] : ARITHMETIC;
    for (const name of names) expectSameAsEngine(storing(type, `(${type}.${name} ${a} ${b})`));
  });

  it('in comparisons', () => {
    for (const name of COMPARISONS) expectSameAsEngine(storing('i32', `(${type}.${name} ${a} ${b})`));
    expectSameAsEngine(storing('i32', `(${type}.eqz ${a})`));
  });

  it('in shifts by constants', () => {
    for (const name of words('shl shr_s shr_u')) {
      for (const count of [0, 1, 31, 32, 33, 63, 64, -1]) {
        expectSameAsEngine(storing(type, `(${type}.${name} ${a} (${type}.const ${count}))`));
      }
    }
  });

  it('in rotations by constants', () => {
    for (const count of [1, 31, 32, 33, 63])
      expectSameAsEngine(storing(type, `(${type}.rotl ${a} (${type}.const ${count}))`));
  });

  it('in conversions', () => {
    const narrowings = type === 'i32' ? [8, 16] : [8, 16, 32];
    for (const bits of narrowings) expectSameAsEngine(storing(type, `(${type}.extend${bits}_s ${a})`));
    for (const sign of ['s', 'u']) {
      const double = `(f64.convert_${type}_${sign} ${a})`;
      expectSameAsEngine(storing('i64', `(i64.reinterpret_f64 (f64.neg ${double}))`));
      expectSameAsEngine(storing('f64', `(f64.reinterpret_i64 (i64.reinterpret_f64 ${double}))`));
      const narrow = type === 'i32' ? a : `(i32.wrap_i64 ${a})`;
      expectSameAsEngine(storing('i64', `(i64.extend_i32_${sign} ${narrow})`));
    }
  });

  it('in narrow and unaligned accesses', () => {
    for (const bits of type === 'i32' ? ['', 8, 16] : ['', 8, 16, 32]) {
      for (const place of ['offset=4 align=1 (i32.const 13)', `(i32.const 16)`]) {
        for (const sign of bits ? ['_s', '_u'] : ['']) {
          expectSameAsEngine(storing(type, `(${type}.load${bits}${sign} ${place})`));
        }
        expectSameAsEngine(`(func (export "run") (${type}.store${bits} ${place} ${a}))`);
      }
    }
  });
});

describe('the order of effects is kept', () => {
  const [a, b] = [operand('i64', 0), operand('i64', 1)];
  const odd = `(i32.and ${operand('i32', 1)} (i32.const 1))`;
  const bump = '(i64.store (i32.const 16) (i64.add (i64.load (i32.const 16)) (local.get $x)))';
  const addTo = `(func $add (param $x i64) (result i64) ${bump} ${a})`;

  it.each(
    Object.entries({
      'a call that writes what waits on the stack': `(i64.sub ${a} (call $add ${b}))`,
      'a local that changes under its old value': `(i64.sub (local.tee $x ${a})
      (local.tee $x (i64.shl (local.get $x) (i64.const 7))))`,
      'a branch with a value': `(i64.add ${a} (block $out (result i64) (drop (br_if $out ${b} ${odd})) (call $add ${b})))`,
      'an if with a value': `(if (result i64) ${odd} (then (call $add ${a})) (else ${b}))`,
      'a select': `(select ${a} (call $add ${b}) ${odd})`,
      'a table of branches': `(block (result i64) (block $far (block $near (br_table $near $far $near ${operand('i32', 1)}))
      (return)) ${a})`,
      'a loop': `(loop $again (result i64) (drop (call $add ${b}))
      (br_if $again (i64.ne (local.tee $x (i64.add (local.get $x) (i64.const 1))) (i64.const 3))) ${a})`,
      'a copy and a fill': `(i64.xor ${a} (block (result i64) (memory.copy (i32.const 17) (i32.const 20) (i32.const 9))
      (memory.fill (i32.const 22) ${operand('i32', 1)} (i32.const 3)) ${a}))`,
    }),
  )('by %s', (_, expression) => {
    expectSameAsEngine(`${addTo} (func (export "run") (local $x i64) (i64.store (i32.const 32) ${expression}))`);
  });
});

it('adds no condition to 64-bit arithmetic', () => {
  for (const name of ARITHMETIC) {
    const text = storing('i64', `(i64.${name} ${operand('i64', 0)} ${operand('i64', 1)})`);
    const { exports, traceOf } = runTraced(translate(assemble(text)));
    const traces = new Set();
    outcomes({ ...exports, run: () => traces.add(traceOf(exports.run)) });
    expect(traces.size, name).toBe(1);
  }
});

it('refuses what it cannot translate', () => {
  const division = storing('i32', `(i32.rem_s ${operand('i32', 0)} ${operand('i32', 1)})`);
  expect(() => translate(assemble(division))).toThrow('cannot translate opcode 0x6f');
  expect(() => translate(assemble('(table 1 funcref)'))).toThrow('cannot translate section 4');
  expect(() => translate(assemble(division).subarray(0, -1))).toThrow('truncated');
});

it('counts bits and divides as the engine does', () => {
  const [a, b] = [operand('i32', 0), operand('i32', 1)];
  for (const expression of [
    `(i32.clz ${a})`,
    `(i32.ctz ${a})`,
    `(i32.div_u ${a} (i32.or ${b} (i32.const 1)))`,
    `(i32.div_s ${a} (i32.or (i32.and ${b} (i32.const -4)) (i32.const 2)))`,
  ]) {
    expectSameAsEngine(storing('i32', expression));
  }
});
