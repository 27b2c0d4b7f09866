/** Records the calls that scenarios make into a module, so that replay.mjs can repeat them without the library. */
import binaryen from 'binaryen';
import { fromTheSameCount } from '../support/scenarios.ts';
import { exportsOf } from '../support/trace.ts';

/** These only say where things lie in memory. */
const IS_QUERY = /^(stack_end|\w+_(start|size|at))$/;
const BLOCK = 256;
const base64 = (bytes) => Buffer.from(bytes).toString('base64');

/**
 * Stands in for the library's reader of long messages. The same chunk is then read over and over, which leaves the path
 * and the status as they were. It is not JavaScript, whose machine code changes after some calls and would enter the trace.
 */
const READER = base64(binaryen.parseText('(module (func (export "load") (param i32)))').emitBinary());

/** The blocks in which `now` differs from `before`, each as its address and its base64. */
function changes(before, now) {
  const writes = [];
  for (let at = 0; at < now.length; at += BLOCK) {
    if (now.compare(before, at, at + BLOCK, at, at + BLOCK) !== 0)
      writes.push([at, now.toString('base64', at, at + BLOCK)]);
  }
  return writes;
}

/**
 * `scenariosOn(backend)` gives the scenarios, of which at most `limit` cases each are kept. Returns the calls, each
 * with what JavaScript wrote to memory before it, and for each scenario the positions of each case's calls among them.
 */
export function record(bytes, scenariosOn, limit, countsCalls = false) {
  const exports = exportsOf(bytes);
  const memory = Buffer.from(exports.memory.buffer);
  const before = Buffer.from(memory);
  const calls = [];
  let isPreparing = false;
  const recorded =
    (name) =>
    (...args) => {
      // What these calls leave in memory reaches the replay as writes, which is far quicker under qemu.
      if (isPreparing) return exports[name](...args);
      const writes = changes(before, memory);
      const result = exports[name](...args);
      memory.copy(before);
      calls.push({ writes, name, args: args.map((arg) => (typeof arg === 'bigint' ? `${arg}` : arg)), result });
      return result;
    };
  const watched = Object.fromEntries(
    Object.entries(exports).map(([name, value]) => [
      name,
      name === 'memory' || IS_QUERY.test(name) ? value : recorded(name),
    ]),
  );

  const scenarios = scenariosOn({ name: 'recorded', instantiate: () => watched }).map(({ name, prepare, cases }) => {
    isPreparing = true;
    prepare?.();
    isPreparing = false;
    cases[0]();
    const alike = countsCalls ? fromTheSameCount(cases, exports.memory) : cases;
    const spans = alike.slice(0, limit).map((run) => {
      const start = calls.length;
      run();
      return [start, calls.length];
    });
    return { name, spans };
  });
  return { binary: base64(bytes), reader: READER, calls, scenarios };
}
