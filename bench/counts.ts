/**
 * Field products in one scalar multiplication of the C code, beside those that Granger and Scott report. --write rewrites
 * the table in docs/research/papers.md.
 */
import { parseArgs } from 'node:util';
import { runNative } from '../scripts/run-native.ts';
import { markdown, writeTables } from './markdown.ts';

type Count = [multiplications: number, squarings: number];

const PRINTED: Record<string, Count[]> = {
  'P-521': [
    [168, 80],
    [2704, 3120],
    [16, 521],
  ],
  'E-521': [
    [39, 15],
    [2730, 2080],
    [15, 520],
  ],
};

function counted(curve: string, paper: boolean): Count[] {
  const lines = runNative('bench/counts.c', { EDWARDS: Number(curve === 'E-521'), PAPER: Number(paper) });
  return lines
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map(Number) as Count);
}

function row(name: string, phases: Count[]): string[] {
  const total = phases.reduce(([m, s], phase): Count => [m + phase[0], s + phase[1]]);
  return [name, ...[...phases, total].map(([m, s]) => `${m}M + ${s}S`)];
}

const { values: flags } = parseArgs({ options: { write: { type: 'boolean' } } });
const rows = Object.entries(PRINTED).flatMap(([curve, printed]) => [
  row(`${curve}, as printed`, printed),
  row(`${curve}, \`paper\``, counted(curve, true)),
  row(`${curve}, default`, counted(curve, false)),
]);
const counts = [['', 'Table', 'Main loop', 'To affine', 'Total'], ...rows];
console.log(markdown(counts));
if (flags.write) writeTables('docs/research/papers.md', { counts });
