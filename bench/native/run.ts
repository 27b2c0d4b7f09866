/**
 * `npm run bench:native [-- options] [words]` times the groups whose names contain one of the words, or all of them.
 * The environment variable CC chooses the compiler.
 *   --json             prints JSON in place of tables
 *   --preset NAME      haswell, skylake or skylake-x
 *   --rounds N         1 to 5000
 *   --no-aws-lc        leaves out the peer that takes minutes to build
 *   --no-estimates     leaves out llvm-mca
 *   --write            rewrites the tables of docs/native.md
 */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildLibrary, runTool } from '../../native/cmake.ts';
import { choose } from '../../native/manifest/choose.ts';
import { writeTables } from '../markdown.ts';
import { estimateSteps } from './estimates.ts';
import { buildBenchmark } from './program.ts';
import { published } from './published.ts';
import { type Measured, manualTables, type Results, report } from './report.ts';

const FULL_ROUNDS = 200;

const { values, positionals } = parseArgs({
  options: {
    json: { type: 'boolean' },
    preset: { type: 'string', default: 'default' },
    rounds: { type: 'string', default: `${FULL_ROUNDS}` },
    'no-aws-lc': { type: 'boolean' },
    'no-estimates': { type: 'boolean' },
    write: { type: 'boolean' },
  },
  allowPositionals: true,
});
const { preset } = values;
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1 || rounds > 5000) throw new Error('--rounds takes 1 to 5000.');
if (values.write && positionals.length > 0) throw new Error('--write needs every group, so it takes no words.');

const build = buildLibrary({ preset });
const { program, notes } = buildBenchmark(build, !values['no-aws-lc']);
const measured: Measured = JSON.parse(runTool(program, [`${rounds}`, ...positionals]));
// The program passes over a word that matches no group.
choose(measured.rows, ({ group }) => group, positionals);

const estimates = values['no-estimates'] ? [] : estimateSteps(build);
const results: Results = {
  cpu: cpus()[0]?.model ?? process.arch,
  compiler: runTool(build.compiler, ['--version']).split('\n')[0],
  preset,
  rounds,
  notes: [...notes, ...(estimates.length === 0 ? ['llvm-mca estimates skipped'] : [])],
  ...measured,
  published,
  estimates,
};
console.log(values.json ? JSON.stringify(results, null, 2) : report(results));
if (values.write) writeTables('docs/native.md', manualTables(results, rounds < FULL_ROUNDS));
