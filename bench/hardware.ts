/**
 * `npm run bench:hardware [-- questions]` answers what Bigou and Tisserand leave open: compress, rowers and width.
 * Cycles are counted in Verilator. Areas are from Yosys, without place and route, so there is no clock rate.
 */
import { leanParameters, TABLE3 } from '../scripts/hardware/parameters.ts';
import { simulate } from '../scripts/hardware/verilator.ts';
import { synthesise, yosysVersion } from '../scripts/hardware/yosys.ts';
import { rns } from '../ts/sim/index.ts';

type Design = [name: string, params: rns.Bases, options?: rns.VerilogOptions];

const p192 = leanParameters(TABLE3[0]);
const SBMM: Design = ['SBMM, 192 bits', p192];

/** The least w that makes 256 bits with n moduli. */
function sbmmAt256(n: number): Design {
  const w = Math.ceil(256 / n);
  return [`SBMM, n = ${n}, w = ${w}`, leanParameters({ n, w })];
}

const QUESTIONS = new Map<string, () => Design[]>([
  ['compress', () => [SBMM, ['SBMM and Compress', p192, { compress: true }]]],
  [
    'rowers',
    () => [SBMM, ['SBMM on n Rowers', p192, { rowers: p192.n }], ['Montgomery', p192, { algorithm: 'montgomery' }]],
  ],
  ['width', () => [20, 16, 12, 8, 6, 4].map(sbmmAt256)],
]);

const COLUMNS = ['Rowers', 'Cycles', 'LUTs', 'FFs', 'kLUT·cyc', '|', 'LUTs', 'FFs', 'DSPs', 'kLUT·cyc', 'DSP·cyc'];

function print(name: string, cells: (string | number)[]): void {
  console.log(name.padEnd(36) + cells.map((cell) => String(cell).padStart(cell === '|' ? 3 : 9)).join(''));
}

function measure([name, params, options]: Design): void {
  const { files, rowers } = rns.toVerilog(params, options);
  const { passed, cycles, output } = simulate(files);
  if (!passed || cycles === undefined) throw new Error(`${name} failed its test bench:\n${output.slice(-500)}`);
  const [plain, withDsps] = [false, true].map((dsps) => synthesise(files, { dsps }));
  const cells = [plain, withDsps].map(({ luts, flipFlops }) => [luts, flipFlops]);
  const [plainCost, dspCost] = [plain, withDsps].map(({ luts }) => Math.round((luts * cycles) / 1000));
  print(name, [
    rowers,
    cycles,
    ...cells[0],
    plainCost,
    '|',
    ...cells[1],
    withDsps.dsps,
    dspCost,
    withDsps.dsps * cycles,
  ]);
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !QUESTIONS.has(name));
if (unknown) {
  console.error(`There is no question named ${unknown}; choose from ${[...QUESTIONS.keys()].join(', ')}.`);
  process.exit(2);
}

console.log(
  `${yosysVersion()}, synthesis without place and route. Left of the bar without DSPs, right of it with them.`,
);
for (const [question, designs] of QUESTIONS) {
  if (asked.length > 0 && !asked.includes(question)) continue;
  console.log();
  print(question, COLUMNS);
  for (const design of designs()) measure(design);
}
