/** Builds and runs the C programs beside this file; field_slots.h is the other side. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fromLittleEndian, littleEndian } from '../support/bytes.ts';

const SLOT_BYTES = 256;
const FLAGS = ['-std=c11', '-O1', '-Wall', '-Wextra', '-Wshadow', '-Werror', '-DCURVELANE_CHECKED'];
const TRAP_UNDEFINED = ['-fsanitize=undefined', '-fsanitize-undefined-trap-on-error'];
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A number, or an array of signed limbs. */
function pack(value) {
  if (!Array.isArray(value)) return littleEndian(value, SLOT_BYTES);
  const words = new BigInt64Array(SLOT_BYTES / 8);
  words.set(value);
  return new Uint8Array(words.buffer);
}

/** Each slot that the program writes, to be read as a `number` or as `limbs`. */
export function runNative(source, flags, inputs) {
  const folder = mkdtempSync(join(tmpdir(), 'curvelane-'));
  try {
    const program = join(folder, 'program');
    const options = [...FLAGS, ...TRAP_UNDEFINED, ...flags, `-I${here('../../native')}`];
    execFileSync(process.env.CC ?? 'cc', [...options, here(source), '-o', program], { stdio: 'pipe' });
    const output = execFileSync(program, { input: Buffer.concat(inputs.map(pack)), maxBuffer: 2 ** 28 });
    return Array.from({ length: output.length / SLOT_BYTES }, (_, i) => {
      const bytes = Uint8Array.from(output.subarray(i * SLOT_BYTES, (i + 1) * SLOT_BYTES));
      return { number: fromLittleEndian(bytes), limbs: (count) => [...new BigInt64Array(bytes.buffer, 0, count)] };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
