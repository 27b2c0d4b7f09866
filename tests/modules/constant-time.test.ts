import { describe, expect, test } from 'vitest';
import { modules } from '../../native/manifest/index.ts';
import { callsBeforeLargeTable, fromTheSameCount, scenariosOf } from '../support/scenarios.ts';
import { fromTree, parse, shipped, skipModule, tracedBackend } from '../support/trace.ts';

// The lab's multipliers take their operands as bigints, and so hold no secrets.
describe.each(modules.filter(({ curve, role }) => curve || role === 'default'))(
  'the shipped $name module',
  (module) => {
    const bytes = shipped(module.name);
    if (!WebAssembly.validate(bytes)) return void test('is traced', skipModule);

    test('takes the same path for every secret, and keeps none in memory', () => {
      const backend = tracedBackend(bytes);
      const { memory } = backend.instantiate();
      for (const { name, prepare, cases } of scenariosOf(module, backend)) {
        prepare?.();
        cases[0]();
        const alike = callsBeforeLargeTable(module) ? fromTheSameCount(cases, memory) : cases;
        const [first, ...others] = alike.map(backend.observe);
        expect(first.branches).not.toBe(0n);
        expect(first.addresses).not.toBe(0n);
        for (const other of others) expect(other, name).toEqual(first);
      }
    });
  },
);

describe('the check itself', () => {
  const SECRET = '(local.get $secret)';
  test.each([
    ['branches', `(if ${SECRET} (then (nop)))`],
    ['branches', `(block $out (br_if $out ${SECRET}))`],
    ['branches', `(block $a (block $b (br_table $a $b ${SECRET})))`],
    ['selects', `(drop (select (i32.const 1) (i32.const 2) ${SECRET}))`],
    ['addresses', `(drop (i32.load8_u ${SECRET}))`],
    ['addresses', `(v128.store ${SECRET} (v128.const i64x2 0 0))`],
    ['addresses', `(memory.fill (i32.const 0) (i32.const 0) ${SECRET})`],
    ['divisions', `(drop (i32.rem_u ${SECRET} (i32.const 7)))`],
    ['halves', `(drop (i64.shl (i64.const 1) (i64.extend_i32_u ${SECRET})))`],
    ['halves', `(drop (i64.eqz (i64.extend_i32_u ${SECRET})))`],
    ['memory', `(i32.store (i32.const 64) ${SECRET})`],
  ])('catches a planted leak into %s: %s', (channel, leak) => {
    const text = `(module (memory (export "memory") 1) (func (export "run") (param $secret i32) ${leak}))`;
    const backend = tracedBackend(fromTree(parse(text)));
    const [zero, one] = [0, 1].map((secret) => backend.observe(() => backend.instantiate().run(secret)));
    expect(Object.keys(zero).filter((key) => zero[key] !== one[key])).toEqual([channel]);
  });

  test.each(['f64.convert_i64_s', 'f32.convert_i64_u'])('refuses %s, which is not on the list', (name) => {
    const text = `(module (func (param $secret i64) (drop (${name} ${SECRET}))))`;
    expect(() => tracedBackend(fromTree(parse(text)))).toThrow(`${name} may take a variable time`);
  });
});
