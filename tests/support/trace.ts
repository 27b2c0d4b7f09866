/** Rewrites shipped modules with Binaryen, to watch what they do or to break them on purpose. */
import { readFileSync } from 'node:fs';
import binaryen from 'binaryen';
import { IMPORTS } from '../../ts/internal/imports.ts';
import { ALLOWED, GUARDED } from './opcodes.ts';

const { MVP, SignExt, BulkMemory, BulkMemoryOpt, SIMD128, RelaxedSIMD, MutableGlobals, Multivalue, WideArithmetic } =
  binaryen.Features;
const FEATURES = [SignExt, BulkMemory, BulkMemoryOpt, SIMD128, RelaxedSIMD, MutableGlobals, Multivalue, WideArithmetic]
  .filter(Boolean)
  .reduce((all, feature) => all | feature, MVP);

export function shipped(name) {
  return new Uint8Array(readFileSync(new URL(`../../wasm/bin/${name}.wasm`, import.meta.url)));
}

export const exportsOf = (bytes, imports = IMPORTS) =>
  new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports;

/** The module as nested arrays: Binaryen's folded text, in which an instruction's operands are its last children. */
export function toTree(bytes) {
  const module = binaryen.readBinary(bytes, FEATURES);
  const text = module.emitText();
  module.dispose();
  return parse(text);
}

export function parse(text) {
  const open = [[]];
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|;;.*|[()]|[^\s()]+/g)) {
    if (token === '(') open.push([]);
    else if (token === ')') open.at(-2).push(open.pop());
    else if (!token.startsWith(';;')) open.at(-1).push(token);
  }
  return open[0][0];
}

export function fromTree(tree) {
  const print = (node) => (Array.isArray(node) ? `(${node.map(print).join(' ')})` : node);
  const module = binaryen.parseText(print(tree));
  module.setFeatures(FEATURES);
  if (!module.validate()) throw new Error('the rewritten module is not valid');
  const bytes = module.emitBinary();
  module.dispose();
  return bytes;
}

/** Calls `visit` on every list in the tree, children first. It may change the list in place. */
export function walk(node, visit) {
  for (const child of node) {
    if (Array.isArray(child)) walk(child, visit);
  }
  visit(node);
}

const CHANNELS = [...new Set([...GUARDED.values()].map(({ channel }) => channel))];
/** The parts of a function's text that are not instructions. */
const SYNTAX = ['func', 'local', 'result', 'type', 'param', 'then', 'else', 'tuple'];

/** Calls `visit` on every instruction of every function, operands first. */
export function forEachInstruction(tree, visit) {
  for (const func of tree.filter((field) => field[0] === 'func')) {
    walk(func, (node) => SYNTAX.includes(node[0]) || visit(node));
  }
}

const recorders = (channel) => `
  (global $${channel} (mut i64) (i64.const 0))
  (export "trace_${channel}" (global $${channel}))
  (func $${channel}_i64 (param $value i64) (param $site i64) (result i64)
    (global.set $${channel}
      (i64.rotl
        (i64.mul (i64.add (i64.xor (global.get $${channel}) (local.get $value)) (local.get $site))
          (i64.const 0x9e3779b97f4a7c15))
        (i64.const 29)))
    (local.get $value))
  (func $${channel}_i32 (param $value i32) (param $site i64) (result i32)
    (i32.wrap_i64 (call $${channel}_i64 (i64.extend_i32_u (local.get $value)) (local.get $site))))
  (func $${channel}_f64 (param $value f64) (param $site i64) (result f64)
    (f64.reinterpret_i64 (call $${channel}_i64 (i64.reinterpret_f64 (local.get $value)) (local.get $site))))`;

/** The same module, folding every operand that must be public into the running hash of its channel. */
export function instrument(bytes) {
  const tree = toTree(bytes);
  let site = 0;
  forEachInstruction(tree, (node) => {
    if (!ALLOWED.has(node[0])) throw new Error(`${node[0]} may take a variable time: see tests/support/opcodes.ts`);
    const { channel, type, operands = [] } = GUARDED.get(node[0]) ?? {};
    const children = node.filter((child) => Array.isArray(child) && !SYNTAX.includes(child[0]));
    for (const operand of operands.map((position) => children.at(position))) {
      if (operand[0].endsWith('.const')) continue;
      node[node.indexOf(operand)] = ['call', `$${channel}_${type}`, operand, ['i64.const', `${++site}`]];
    }
  });
  tree.push(...parse(`(${CHANNELS.map(recorders).join('')})`));
  return fromTree(tree);
}

/**
 * An instrumented module as a back end for `Runner`. `observe(action)` runs the action and returns one hash for each
 * channel, and a copy of the whole memory afterwards. Two secrets that give equal observations left no trace.
 */
export function tracedBackend(bytes) {
  const exports = exportsOf(instrument(bytes));
  return {
    name: 'traced',
    instantiate: () => exports,
    observe(action) {
      for (const channel of CHANNELS) exports[`trace_${channel}`].value = 0n;
      action();
      const hashes = Object.fromEntries(CHANNELS.map((channel) => [channel, exports[`trace_${channel}`].value]));
      return { ...hashes, memory: Buffer.from(exports.memory.buffer).toString('base64') };
    },
  };
}

/** Makes a function round its products first, as an engine's tier might. Returns whether it had any. */
export function unfuse(func) {
  let found = false;
  walk(func, (node) => {
    if (!/^f64x2\.relaxed_n?madd$/.test(node[0])) return;
    const [name, a, b, c] = node;
    const product = ['f64x2.mul', a, b];
    node.splice(0, 4, 'f64x2.add', name.endsWith('nmadd') ? ['f64x2.neg', product] : product, c);
    found = true;
  });
  return found;
}

/** Stands in for the tests of a module whose instructions this engine lacks. */
export const skipModule = ({ skip }) =>
  skip('this engine refuses the module; CI runs it in Bun or in Node with fusing');

/** The module, with `code` before one of its exports that takes a count. There `$buffer` is the address of the secret. */
export function withLeak(bytes, exported, code) {
  const tree = toTree(bytes);
  const target = (name) => tree.find((field) => field[0] === 'export' && field[1] === `"${name}"`)[2];
  tree.push(
    parse(`(func $leaky (param $count i32) (local $buffer i32) (local $turns i32)
      (local.set $buffer (call ${target('buffer_start')[1]})) ${code} (call ${target(exported)[1]} (local.get $count)))`),
  );
  target(exported)[1] = '$leaky';
  return fromTree(tree);
}

/** Code for `withLeak`: a loop that turns so many times for each unit of the secret's second byte. */
export const leakyLoop = (turns) => `
  (local.set $turns (i32.mul (i32.load8_u offset=1 (local.get $buffer)) (i32.const ${turns})))
  (loop $again (br_if $again (i32.gt_s (local.tee $turns (i32.sub (local.get $turns) (i32.const 1))) (i32.const 0))))`;
