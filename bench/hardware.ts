/**
 * `npm run bench:hardware [-- questions]` answers what Bigou and Tisserand leave open: `designs` is the cost of
 * Compress and of more Rowers, and `width` that of a channel's width. --write rewrites docs/research/hardware.md's tables.
 * Cycles are counted in Verilator. Areas are from Yosys, without place and route, so there is no clock rate.
 */
import { parseArgs } from 'node:util';
import { choose } from '../native/manifest/choose.ts';
import { leanParameters, TABLE3 } from '../scripts/hardware/parameters.ts';
import { simulate } from '../scripts/hardware/verilator.ts';
import { synthesise, yosysVersion } from '../scripts/hardware/yosys.ts';
import { rns } from '../ts/sim/index.ts';
import { figure, markdown, writeTables } from './markdown.ts';

type Design = [name: string, params: rns.Bases, options?: rns.VerilogOptions];

const p192 = leanParameters(TABLE3[0]);

/** The least w that makes 256 bits with n moduli. */
function sbmmAt256(n: number): Design {
  const w = Math.ceil(256 / n);
  return [`${w} bits`, leanParameters({ n, w })];
}

const QUESTIONS: Record<string, () => Design[]> = {
  designs: () => [
    ['Montgomery', p192, { algorithm: 'montgomery' }],
    ['SBMM', p192],
    ['SBMM and Compress', p192, { compress: true }],
    ['SBMM on n Rowers', p192, { rowers: p192.n }],
  ],
  width: () => [20, 16, 12, 8, 6, 4].map(sbmmAt256),
};

const HEADS: Record<string, string> = { designs: 'At 192 bits', width: 'Channel' };
const COLUMNS = ['Rowers', 'Cycles', 'LUTs without DSPs', 'LUTs with DSPs', 'DSPs'];

function rowOf([name, params, options]: Design): (string | number)[] {
  const { files, rowers } = rns.toVerilog(params, options);
  const { passed, cycles, output } = simulate(files);
  if (!passed || cycles === undefined) throw new Error(`${name} failed its test bench:\n${output.slice(-500)}`);
  const [plain, withDsps] = [false, true].map((dsps) => synthesise(files, { dsps }));
  const area = (count: number): string => `${count.toLocaleString('en')} (${figure((count * cycles) / 1000)})`;
  return [name, rowers, cycles, area(plain.luts), area(withDsps.luts), area(withDsps.dsps)];
}

const { values: flags, positionals } = parseArgs({ options: { write: { type: 'boolean' } }, allowPositionals: true });
const chosen = choose(Object.entries(QUESTIONS), ([question]) => question, positionals);

console.log(`${yosysVersion()}, synthesis without place and route. In brackets: area times cycles, in thousands.`);
for (const [question, designs] of chosen) {
  const table = [[HEADS[question], ...COLUMNS], ...designs().map(rowOf)];
  console.log(`\n${markdown(table)}`);
  if (flags.write) writeTables('docs/research/hardware.md', { [question]: table });
}
