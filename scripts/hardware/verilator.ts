/** Lints a design, and runs its test bench. */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireProgram } from '../../native/toolchain.ts';
import { type Files, inTemporaryFolder } from './folder.ts';

export interface Outcome {
  passed: boolean;
  output: string;
}

export interface Simulation extends Outcome {
  /** What the test bench counted in every run, if it passed. */
  cycles?: number;
  /** The result words of each case, as the machine gave them. */
  results: bigint[][];
}

function run(program: string, args: string[], cwd: string): Outcome {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (error) throw error;
  return { passed: status === 0, output: stdout + stderr };
}

function demand({ passed, output }: Outcome): void {
  if (!passed) throw new Error(output);
}

const verilator = (args: string[], folder: string): Outcome =>
  run(requireProgram('verilator', 'verilator'), args, folder);

/** With every warning on. Each module is found by its file's name. */
export function lint(files: Files, top: string): Outcome {
  return inTemporaryFolder(files, (folder) => verilator(['--lint-only', '-Wall', '--timing', `${top}.v`], folder));
}

/** Verilator's own library takes longer to compile than a design, and is the same for all. */
const library = new Map<string, Buffer>();

function compile(objects: string): void {
  for (const [name, bytes] of library) writeFileSync(join(objects, name), bytes);
  const unoptimised = ['OPT_FAST=-O0', 'OPT_GLOBAL=-O0', 'VM_PARALLEL_BUILDS=0'];
  demand(run(requireProgram('build-essential', 'make'), ['-f', 'Vtest_bench.mk', ...unoptimised], objects));
  for (const name of readdirSync(objects)) {
    if (/^verilated.*\.o$/.test(name)) library.set(name, readFileSync(join(objects, name)));
  }
}

/** Registers begin with random contents, so a design that relies on zeros fails. */
export function simulate(files: Files, moreArguments: string[] = []): Simulation {
  return inTemporaryFolder(files, (folder) => {
    demand(
      verilator(
        ['--cc', '--exe', '--main', '--timing', '--top-module', 'test_bench', 'test_bench.v', ...moreArguments],
        folder,
      ),
    );
    compile(join(folder, 'obj_dir'));
    const options = ['+words', '+verilator+rand+reset+2', '+verilator+seed+1'];
    const { passed, output } = run(join(folder, 'obj_dir/Vtest_bench'), options, folder);
    const cycles = passed ? /^PASS.* (\d+) cycles$/m.exec(output)?.[1] : undefined;
    const results = [...output.matchAll(/^words ([\da-f ]+)$/gm)].map(([, line]) => parseWords(line));
    return { passed: cycles !== undefined, output, cycles: cycles ? Number(cycles) : undefined, results };
  });
}

export const parseWords = (line: string): bigint[] => line.split(' ').map((word) => BigInt(`0x${word}`));
