/**
 * Runs under qemu, with --perf-basic-prof. Makes the calls that recording.ts wrote to the file in its argument, and
 * marks each for branches.c. Prints, for each module, what the calls returned or why it could not run.
 */
import { existsSync, fchownSync, readFileSync, rmSync } from 'node:fs';
import { wasmRegions } from './regions.mjs';

const FORGET_BOUNDS = 0x7ffffff0;
const ADD_BOUND = 0x7ffffff1;
const START_CALL = 0x7ffffff2;
const END_CALL = 0x7ffffff3;
const MAP = [`/tmp/perf-${process.pid}.map`, `perf-${process.pid}.map`].find((path) => existsSync(path));

function tell(message, address = 0) {
  try {
    fchownSync(message, Math.floor(address / 2 ** 32), address % 2 ** 32);
  } catch (error) {
    if (error.code !== 'EBADF') throw error;
  }
}

/** Makes an instance, and tells the plug-in where its machine code lies. */
function load(bytes, reader) {
  const message = new WebAssembly.Instance(new WebAssembly.Module(reader)).exports;
  const logged = readFileSync(MAP, 'latin1').length;
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { message });
  tell(FORGET_BOUNDS);
  for (const bound of wasmRegions(readFileSync(MAP, 'latin1').slice(logged)).flat()) tell(ADD_BOUND, bound);
  return exports;
}

/**
 * V8 does work that it has put off, such as a collection, at the next stack check. Entering this function is one, as
 * long as no JavaScript is optimised. Without it, the next would be in WebAssembly, and the work would enter the trace.
 */
function callAfterStackCheck(exported, values) {
  return exported(...values);
}

function replay({ binary, reader, calls }) {
  const bytes = Buffer.from(binary, 'base64');
  if (!WebAssembly.validate(bytes)) return 'invalid';
  const exports = load(bytes, Buffer.from(reader, 'base64'));
  if (!exports.trusted()) return 'unfused';

  const memory = Buffer.from(exports.memory.buffer);
  return calls.map(({ writes, name, args }) => {
    for (const [address, text] of writes) memory.write(text, address, 'base64');
    const values = args.map((arg) => (typeof arg === 'string' ? BigInt(arg) : arg));
    tell(START_CALL);
    const result = callAfterStackCheck(exports[name], values);
    tell(END_CALL);
    return result ?? null;
  });
}

console.log(JSON.stringify(JSON.parse(readFileSync(process.argv[2], 'utf8')).map(replay)));
rmSync(MAP);
