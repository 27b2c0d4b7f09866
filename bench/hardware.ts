/**
 * `npm run bench:hardware [-- questions]` answers what Bigou and Tisserand leave open: compress, rowers and width.
 * Cycles are counted in Verilator. Areas are from Yosys, without place and route, so there is no clock rate.
 */
import { parseArgs } from 'node:util';
import { choose } from '../native/manifest/choose.ts';
import { leanParameters, TABLE3 } from '../scripts/hardware/parameters.ts';
import { simulate } from '../scripts/hardware/verilator.ts';
import { type Area, synthesise, yosysVersion } from '../scripts/hardware/yosys.ts';
import { rns } from '../ts/sim/index.ts';
import { markdown } from './markdown.ts';

type Design = [name: string, params: rns.Bases, options?: rns.VerilogOptions];

const p192 = leanParameters(TABLE3[0]);
const SBMM: Design = ['SBMM, 192 bits', p192];

/** The least w that makes 256 bits with n moduli. */
function sbmmAt256(n: number): Design {
  const w = Math.ceil(256 / n);
  return [`SBMM, n = ${n}, w = ${w}`, leanParameters({ n, w })];
}

const QUESTIONS: Record<string, () => Design[]> = {
  compress: () => [SBMM, ['SBMM and Compress', p192, { compress: true }]],
  rowers: () => [
    SBMM,
    ['SBMM on n Rowers', p192, { rowers: p192.n }],
    ['Montgomery', p192, { algorithm: 'montgomery' }],
  ],
  width: () => [20, 16, 12, 8, 6, 4].map(sbmmAt256),
};

const AREA = ['LUTs', 'FFs', 'kLUT·cyc'];
const COLUMNS = ['Rowers', 'Cycles', ...AREA, 'DSPs', 'DSP·cyc', ...AREA];

function rowOf([name, params, options]: Design): (string | number)[] {
  const { files, rowers } = rns.toVerilog(params, options);
  const { passed, cycles, output } = simulate(files);
  if (!passed || cycles === undefined) throw new Error(`${name} failed its test bench:\n${output.slice(-500)}`);
  const area = ({ luts, flipFlops }: Area): number[] => [luts, flipFlops, Math.round((luts * cycles) / 1000)];
  const [plain, withDsps] = [false, true].map((dsps) => synthesise(files, { dsps }));
  return [name, rowers, cycles, ...area(plain), withDsps.dsps, withDsps.dsps * cycles, ...area(withDsps)];
}

const { positionals } = parseArgs({ allowPositionals: true });
const chosen = choose(Object.entries(QUESTIONS), ([question]) => question, positionals);

console.log(`${yosysVersion()}, synthesis without place and route. Each design is built without DSPs, then with them.`);
for (const [question, designs] of chosen) {
  console.log(`\n${markdown([[question, ...COLUMNS], ...designs().map(rowOf)])}`);
}
