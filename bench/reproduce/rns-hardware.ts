import { leanParameters, TABLE3 } from '../../scripts/hardware/parameters.ts';
import { simulate } from '../../scripts/hardware/verilator.ts';
import { type Area, synthesise } from '../../scripts/hardware/yosys.ts';
import { rns } from '../../ts/sim/index.ts';
import { demand, type Row, type Table } from './report.ts';

const ALGORITHMS = ['montgomery', 'sbmm'] as const;
type Printed = [luts: number, flipFlops: number, dsps: number];

/** The Kintex 7 rows by the bits of P: Montgomery, then SBMM. */
const TABLE4: Record<number, Printed[]> = {
  192: [
    [5075, 2759, 36],
    [3599, 1867, 18],
  ],
  384: [
    [9841, 5884, 84],
    [6691, 3889, 41],
  ],
  512: [
    [13021, 7814, 112],
    [8757, 5076, 56],
  ],
};
const TABLE5: Record<number, Printed[]> = {
  192: [
    [10568, 4060, 0],
    [6368, 2494, 0],
  ],
  384: [
    [27377, 7631, 0],
    [15137, 4649, 0],
  ],
  512: [
    [35696, 10102, 0],
    [19269, 6146, 0],
  ],
};

const tested = new Set<string>();

/** The design's files, once it has passed its test bench in the cycles of the model. */
function testedDesign(params: rns.Parameters, algorithm: (typeof ALGORITHMS)[number]): rns.VerilogDesign['files'] {
  const { files, cycles } = rns.toVerilog(params, { algorithm });
  const top = files['modular_multiplier.v'];
  if (!tested.has(top)) demand(simulate(files).cycles === cycles, `The Verilog for ${algorithm}`);
  tested.add(top);
  return files;
}

const saving = (montgomery: number, sbmm: number): number => Math.round(100 * (1 - sbmm / montgomery));

function* areaRows(printed: Record<number, Printed[]>, dsps: boolean): Iterable<Row> {
  const resources: [name: string, key: keyof Area][] = [
    ['LUTs', 'luts'],
    ['flip-flops', 'flipFlops'],
    ['DSPs', 'dsps'],
  ];
  for (const shape of TABLE3) {
    const bits = shape.n * shape.w;
    const areas = ALGORITHMS.map((algorithm) => synthesise(testedDesign(leanParameters(shape), algorithm), { dsps }));
    for (const [column, [name, key]] of resources.slice(0, dsps ? 3 : 2).entries()) {
      const paper = printed[bits].map((row) => row[column]);
      const ours = areas.map((area) => area[key]);
      const row = (item: string, figure: (pair: number[]) => number): Row => ({
        item: `${bits} bits: ${name}, ${item}`,
        paper: figure(paper),
        ours: figure(ours),
        unjudged: true,
      });
      yield row('Montgomery', ([montgomery]) => montgomery);
      yield row('SBMM', ([, sbmm]) => sbmm);
      yield row('saved by SBMM, %', ([montgomery, sbmm]) => saving(montgomery, sbmm));
    }
  }
}

const METHOD =
  "The paper's Kintex 7 after ISE 14.6, beside our Verilog after Yosys's synth_xilinx. Ours is synthesis without " +
  'place and route, and has no clock rate.';

/** These need Verilator and Yosys. */
export const rnsHardwareTables: Table[] = [
  { title: 'Bigou and Tisserand, Table 4: area with DSPs', method: METHOD, rows: () => areaRows(TABLE4, true) },
  { title: 'Bigou and Tisserand, Table 5: area without DSPs', method: METHOD, rows: () => areaRows(TABLE5, false) },
];
