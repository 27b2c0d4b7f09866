/** Synthesises a design for Xilinx's 7 series, the family of the paper's Kintex 7. Nothing is placed or routed. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { requireProgram } from '../../native/toolchain.ts';
import { type Files, inTemporaryFolder, writeFiles } from './folder.ts';

export interface Area {
  /** Those that serve as memory or as shift registers included. */
  luts: number;
  flipFlops: number;
  dsps: number;
}

export interface Synthesis extends Area {
  /** The same top module, made of Xilinx's cells. */
  netlist: string;
}

/** A run takes up to minutes, so its outputs are kept under the hash of all that went into it. */
const CACHE = fileURLToPath(new URL('../../build/synthesis', import.meta.url));
/** Without -nowidelut, Yosys trades LUTs for speed through the slices' multiplexers. */
const FLAGS = '-family xc7 -flatten -nowidelut -nobram -noiopad -noclkbuf';

const CELLS: [names: RegExp, area: Partial<Area>][] = [
  [/^(LUT[1-6]|INV|SRL16E|SRLC32E|RAM(32|64)X1S)$/, { luts: 1 }],
  [/^RAM(32|64)X1D$/, { luts: 2 }],
  [/^RAM(32|64)M$/, { luts: 4 }],
  [/^FD[RS]E$/, { flipFlops: 1 }],
  [/^DSP48E1$/, { dsps: 1 }],
  // Every slice has these beside its LUTs.
  [/^(CARRY4|MUXF[78])$/, {}],
];

export function areaOf(cells: Readonly<Record<string, number>>): Area {
  const total = { luts: 0, flipFlops: 0, dsps: 0 };
  for (const [name, count] of Object.entries(cells)) {
    const area = CELLS.find(([names]) => names.test(name))?.[1];
    if (!area) throw new Error(`Yosys left a cell of unknown area: ${name}`);
    for (const key of ['luts', 'flipFlops', 'dsps'] as const) total[key] += count * (area[key] ?? 0);
  }
  return total;
}

const yosys = (args: string[], cwd?: string): string =>
  execFileSync(requireProgram('yosys', 'yosys'), args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

export const yosysVersion = (): string => yosys(['-V']).replace(/\s*\(.*/s, '');

/** The Verilog that says what each of a netlist's cells does. */
export const cellModels = (): string =>
  join(realpathSync(requireProgram('yosys', 'yosys')), '../../share/yosys/xilinx/cells_sim.v');

/** Yosys names cells after their lines, and names sway its result. So comments go, and cannot change an area. */
function sourceOf(files: Files): string {
  const names = Object.keys(files).filter((name) => name.endsWith('.v') && !name.startsWith('test_'));
  const lines = names.sort().flatMap((name) => files[name].split('\n'));
  return lines
    .map((line) => line.replace(/\/\/.*/, '').trim())
    .filter((line) => line !== '')
    .join('\n');
}

export function synthesise(files: Files, { dsps }: { dsps: boolean }): Synthesis {
  const source = sourceOf(files);
  const script = [
    'read_verilog -defer design.v',
    `synth_xilinx -top modular_multiplier ${FLAGS}${dsps ? '' : ' -nodsp'}`,
    'check -assert',
    'tee -q -o cells.txt stat',
    'write_verilog -noattr netlist.v',
  ].join('; ');
  const kept = join(CACHE, createHash('sha256').update([yosysVersion(), script, source].join('\n')).digest('hex'));
  const read = (folder: string, name: string): string => readFileSync(join(folder, name), 'utf8');

  if (!existsSync(join(kept, 'cells.txt'))) {
    inTemporaryFolder({ 'design.v': source }, (folder) => {
      yosys(['-q', '-p', script], folder);
      writeFiles(kept, { 'netlist.v': read(folder, 'netlist.v'), 'cells.txt': read(folder, 'cells.txt') });
    });
  }
  return { ...areaOf(parseCells(read(kept, 'cells.txt'))), netlist: read(kept, 'netlist.v') };
}

function parseCells(report: string): Record<string, number> {
  const [, total, list = ''] = /Number of cells: +(\d+)(.*)/s.exec(report) ?? [];
  const cells = [...list.matchAll(/^ +(\S+) +(\d+)$/gm)].map(([, name, count]) => [name, Number(count)] as const);
  if (cells.reduce((sum, [, count]) => sum + count, 0) !== Number(total)) {
    throw new Error(`The cell counts of ${yosysVersion()} have another form than those of Yosys 0.23`);
  }
  return Object.fromEntries(cells);
}
