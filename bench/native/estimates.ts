/**
 * llvm-mca's model of the inner loops, for CPUs that are not at hand. These are estimates, not measurements: the model
 * has no front end and no clock changes, and does not see that a load must wait for an earlier store.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Build, NATIVE } from '../../native/cmake.ts';
import { findOnPath } from '../../native/toolchain.ts';

export interface Estimate {
  cpu: string;
  backend: string;
  step: string;
  instructions: number;
  cycles: number;
}

const ITERATIONS = 30;
const MODELS = {
  Haswell: 'haswell',
  Skylake: 'skylake',
  'Skylake-X': 'skylake-avx512',
  'Ice Lake': 'icelake-server',
  'Zen 3': 'znver3',
};
const STEPS = {
  'ladder step': { curve: 'x25519', routine: 'ladder_quad', isLoop: true },
  'step of 8 ladders': { curve: 'x25519', routine: 'ladder_batch', isLoop: true },
  'P-521 doubling': { curve: 'p521', routine: 'point_double', isLoop: false },
  'P-521 addition': { curve: 'p521', routine: 'point_add', isLoop: false },
};
const WANTED: [cpu: keyof typeof MODELS, backend: string, step: keyof typeof STEPS][] = [
  ['Haswell', 'avx2', 'ladder step'],
  ['Haswell', 'avx2-10', 'ladder step'],
  ['Skylake', 'avx2', 'ladder step'],
  ['Skylake', 'avx2-10', 'ladder step'],
  ['Skylake-X', 'avx2', 'ladder step'],
  ['Skylake-X', 'avx512', 'ladder step'],
  ['Skylake-X', 'avx512', 'step of 8 ladders'],
  ['Ice Lake', 'ifma', 'ladder step'],
  ['Ice Lake', 'ifma', 'step of 8 ladders'],
  ['Ice Lake', 'ifma', 'P-521 doubling'],
  ['Ice Lake', 'ifma', 'P-521 addition'],
  ['Zen 3', 'avx2', 'ladder step'],
];

/** The lines of each function, by name. */
type Routines = Map<string, string[]>;

function compileUnit(build: Build, curve: string, backend: string): Routines {
  const unit = join(NATIVE, `generated/units/${curve}-${backend}.gen.c`);
  const assembly = readFileSync(build.object('assembly', ['-S', ...build.kernelFlags(curve, backend), unit]), 'utf8');
  const routines = assembly.matchAll(/^([a-z][\w.]*):(.*?)\.cfi_endproc/gms);
  return new Map([...routines].map(([, name, text]) => [name, text.split('\n')]));
}

/** The instructions in order, with each callee's in place of its call, and without jumps. */
function straighten(lines: string[], routines: Routines): string[] {
  return lines.flatMap((line) => {
    const callee = routines.get(line.match(/^\s+(?:callq?|jmp)\s+(\S+)/)?.[1] ?? '');
    if (callee) return straighten(callee, routines);
    return /^\s+(?!j|call|ret)[a-z]/.test(line) ? [line] : [];
  });
}

/** Every stretch from a label to a jump back to it. */
function loops(lines: string[]): string[][] {
  return lines.flatMap((line, end) => {
    const label = line.match(/^\s+j\w+\s+(\.L\w+)/)?.[1];
    return label
      ? [
          lines.slice(
            lines.findIndex((other) => other.startsWith(`${label}:`)),
            end,
          ),
        ]
      : [];
  });
}

function instructionsOf(routines: Routines, { routine, isLoop }: (typeof STEPS)[keyof typeof STEPS]): string[] {
  // gcc adds a suffix to the name of a function that it has specialised.
  const lines = [...routines].find(([name]) => name.split('.')[0] === routine)?.[1];
  if (!lines) throw new Error(`The assembly has no ${routine}: run with --no-estimates.`);
  const candidates = (isLoop ? loops(lines) : [lines]).map((each) => straighten(each, routines));
  return candidates.reduce((a, b) => (a.length > b.length ? a : b));
}

/** Returns nothing where llvm-mca or the x86 back ends are missing. */
export function estimateSteps(build: Build): Estimate[] {
  const mca = findOnPath('llvm-mca-19', 'llvm-mca');
  if (!mca || !build.backends('x25519').includes('avx2')) return [];
  const units = new Map<string, Routines>();
  return WANTED.map(([cpu, backend, step]) => {
    const { curve } = STEPS[step];
    const routines = units.get(curve + backend) ?? compileUnit(build, curve, backend);
    units.set(curve + backend, routines);

    const code = instructionsOf(routines, STEPS[step]);
    const args = [`-mcpu=${MODELS[cpu]}`, `-iterations=${ITERATIONS}`, '-all-views=false', '-summary-view'];
    const summary = execFileSync(mca, args, { input: code.join('\n'), encoding: 'utf8' });
    const cycles = Math.round(Number(summary.match(/Total Cycles: +(\d+)/)?.[1]) / ITERATIONS);
    return { cpu, backend, step, instructions: code.length, cycles };
  });
}
