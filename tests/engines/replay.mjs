/**
 * Runs under qemu, with --perf-basic-prof. Makes the calls that recording.ts wrote to the file in its argument, with a
 * marker for branches.c around each. Prints, for each module, what the calls returned or why it could not run.
 */
import { existsSync, fchownSync, readFileSync, rmSync } from 'node:fs';

const MARKER = 0x7ffffff0;
const MAP = [`/tmp/perf-${process.pid}.map`, `perf-${process.pid}.map`].find((path) => existsSync(path));

function mark(start, end) {
  try {
    fchownSync(MARKER, start, end);
  } catch (error) {
    if (error.code !== 'EBADF') throw error;
  }
}

/** The instance, and the low 32 bits of the addresses at which its machine code starts and ends. */
function load(bytes) {
  const logged = readFileSync(MAP, 'latin1').length;
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  const entries = readFileSync(MAP, 'latin1').slice(logged);
  const bounds = [...entries.matchAll(/^(?:0x)?(\w+) (\w+) .*-(?:liftoff|turbofan)$/gm)].flatMap(([, start, size]) => {
    const first = Number.parseInt(start, 16);
    return [first, first + Number.parseInt(size, 16)];
  });
  if (bounds.length === 0) throw new Error('V8 logged no WebAssembly code');
  return { exports, range: [Math.min(...bounds) % 2 ** 32, Math.max(...bounds) % 2 ** 32] };
}

function replay({ binary, calls }) {
  const bytes = Buffer.from(binary, 'base64');
  if (!WebAssembly.validate(bytes)) return 'invalid';
  const { exports, range } = load(bytes);
  if (!exports.trusted()) return 'unfused';

  const memory = Buffer.from(exports.memory.buffer);
  return calls.map(({ writes, name, args }) => {
    for (const [address, text] of writes) memory.write(text, address, 'base64');
    const values = args.map((arg) => (typeof arg === 'string' ? BigInt(arg) : arg));
    mark(...range);
    const result = exports[name](...values);
    mark(0, 0);
    return result ?? null;
  });
}

console.log(JSON.stringify(JSON.parse(readFileSync(process.argv[2], 'utf8')).map(replay)));
rmSync(MAP);
