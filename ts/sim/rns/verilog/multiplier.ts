// Writes the top module: native/verilog/cox_rower.v with this design's program and tables.
import { indices } from '../../../internal/integers.ts';
import type { Channel } from '../machine.ts';
import type { Timetable } from '../timetable.ts';
import type { Address, Assembly, Command, Place, Table } from './assemble.ts';
import type { Circuit } from './circuit.ts';
import { type Layout, reductionOf } from './layout.ts';
import { LAST_STAGE } from './registers.ts';
import { commentOf, concatenation, type Field, hex, instance, packed, widthOf } from './syntax.ts';

export interface Plan {
  circuit: Circuit;
  timetable: Timetable;
  assembly: Assembly;
  layout: Layout;
}

export const GENERATED = "Written by curvelane's rns.toVerilog. Do not edit.";

export function writeMultiplier(plan: Plan): string {
  const { width } = plan.circuit.channels[0];
  return `${commentOf([GENERATED, ...describe(plan)])}
module modular_multiplier (
    input  wire clock,
    input  wire reset,
    input  wire start,
    output wire busy,
    input  wire load,
    input  wire [${plan.layout.word - 1}:0] index,
    input  wire [${width - 1}:0] word_in,
    output wire [${width - 1}:0] word_out
);
${instance('cox_rower', 'machine', { ...sizes(plan), ...contents(plan) })}
endmodule
`;
}

/** What a user must know to feed the design. */
function describe({ circuit, timetable }: Plan): string[] {
  const { algorithm, compress, P, operandBound, channels, result } = circuit;
  const title = algorithm === 'sbmm' ? `SBMM${compress ? ' and Compress' : ''}` : 'RNS Montgomery multiplication';
  const bounds = result.map(({ bound }) => bound);
  const form =
    algorithm === 'sbmm'
      ? `A pair (K, R) stands for K·Ma + R. The operand words are those of Kx, Rx, Ky and Ry, each below ` +
        `${operandBound} Ma. The result words are those of K, below ${bounds[0]} Ma, and R, below ${bounds[1]} Ma.`
      : `The operand words are those of X and Y, each below ${operandBound} P. The result words are those of ` +
        `X·Y / Ma modulo P, below ${bounds[0]} P. In base b, a word is the residue times (Mb / modulus)^-1.`;
  const moduli = channels.map(({ base, index, modulus }) => `${base}${base === 'gamma' ? '' : index}=${modulus}`);
  return [
    `${title} in ${timetable.cycles} cycles, on ${timetable.lanes * timetable.sets} Rowers, modulo P =`,
    `0x${P.toString(16).replace(/.{96}(?=.)/g, '$& ')}`,
    `${form} cox_rower.v describes the ports.`,
    `Ma and Mb are the products of the bases a and b. A number is its residues in this order: ${moduli.join(', ')}.`,
  ];
}

/** An empty table still has an entry, as Verilog has no empty constant. */
const entriesOf = ({ rows }: Table): number => Math.max(rows.length, 1);

function sizes({ circuit, timetable, assembly, layout }: Plan): Record<string, number> {
  const { factors, corrections, distances, tests } = assembly.tables;
  return {
    WIDTH: circuit.channels[0].width,
    ROWERS: timetable.lanes,
    EXTRA_WIDTH: circuit.channels.find(({ base }) => base === 'gamma')?.width ?? 0,
    SETS: timetable.sets,
    COX_BITS: circuit.coxBits,
    REGISTER_BITS: layout.register,
    LANE_BITS: layout.lane,
    VERDICT_BITS: layout.verdict,
    INDEX_BITS: layout.word,
    FACTORS: entriesOf(factors),
    FACTOR_BITS: layout.factor,
    CORRECTIONS: entriesOf(corrections),
    CORRECTION_BITS: layout.correction,
    MODULI: entriesOf(distances),
    MODULUS_BITS: layout.modulus,
    TESTS: entriesOf(tests),
    TEST_BITS: layout.test,
    OPERAND_WORDS: assembly.operands.length,
    RESULT_WORDS: assembly.results.length,
    PROGRAM_LENGTH: timetable.cycles - LAST_STAGE,
    INSTRUCTION_BITS: widthOf(encode(undefined, layout)),
    CYCLES: timetable.cycles,
  };
}

function contents(plan: Plan): Record<string, string> {
  const { circuit, assembly, layout } = plan;
  const { lanes, tables } = assembly;
  const list = (items: string[]): string => concatenation([{ items }]);
  const reductions = lanes.map((channels) => reductionOf(channels, circuit.algorithm === 'sbmm')).reverse();
  const testedLanes = indices(entriesOf(tables.tests)).map((test) => {
    const bits = lanes.map((_, lane) => (tables.tests.rows[test]?.[lane] === undefined ? 0 : 1));
    return `${lanes.length}'b${bits.reverse().join('')}`;
  });
  const placed = (place: Place, addressBits: number): string =>
    packed([
      [layout.lane, place.lane],
      [addressBits, addressOf(place, layout)],
    ]);

  return {
    DISTANCE_BITS: list(reductions.map(({ distanceBits }) => `32'd${distanceBits}`)),
    LATE_FOLDS: list(reductions.map(({ lateFolds }) => `32'd${lateFolds}`)),
    FACTOR_TABLE: tableByLane(tables.factors, lanes),
    CORRECTION_TABLE: tableByLane(tables.corrections, lanes),
    DISTANCE_TABLE: tableByLane(tables.distances, lanes),
    TEST_TABLE: tableByLane(tables.tests, lanes),
    TESTED_LANES: list(testedLanes),
    OPERAND_PLACES: list(assembly.operands.map((place) => placed(place, layout.register))),
    RESULT_PLACES: list(assembly.results.map((place) => placed(place, layout.address))),
    PROGRAM: program(plan),
  };
}

function tableByLane(table: Table, lanes: Channel[][]): string {
  const groups = lanes.map(([{ width }], lane) => ({
    comment: `Lane ${lane}`,
    items: indices(entriesOf(table)).map((entry) => hex(width, table.rows[entry]?.[lane] ?? 0n)),
  }));
  return concatenation(groups.reverse());
}

function program({ timetable: { cycles, sets }, assembly, layout }: Plan): string {
  const commands = new Map(assembly.commands.map((command) => [command.cycle * sets + command.set, command]));
  const groups = indices(cycles - LAST_STAGE).flatMap((cycle) =>
    indices(sets)
      .reverse()
      .map((set) => {
        const command = commands.get(cycle * sets + set);
        const comment = `Cycle ${cycle}${sets > 1 ? `, set ${set}` : ''}. ${command?.comment ?? 'Idle'}`;
        return { comment, items: [packed(encode(command, layout))] };
      }),
  );
  return concatenation(groups);
}

function addressOf(address: Address | undefined, layout: Layout): number | undefined {
  return address && address.bank * 2 ** layout.register + address.register;
}

/** The fields in the order of native/verilog/decoder.v. Without a command, they are all 0. */
function encode(command: Command | undefined, layout: Layout): Field[] {
  const { destination, modulus, x, xFromBus, twice, y, z, extension, clearIf, test } = command ?? {};
  const [yAddress, factor] = y && 'factor' in y ? [undefined, y.factor] : [y, undefined];
  return [
    [1, command !== undefined],
    [layout.register, destination],
    [layout.modulus, modulus],
    [layout.address, addressOf(x, layout)],
    [1, xFromBus],
    [layout.lane, x?.lane],
    [1, twice],
    [layout.address, addressOf(yAddress, layout)],
    [1, factor !== undefined],
    [layout.factor, factor],
    [1, z !== undefined],
    [layout.address, addressOf(z, layout)],
    [1, extension !== undefined],
    [1, extension?.begins],
    [1, extension?.atHalf],
    [layout.correction, extension?.correction],
    [1, clearIf !== undefined],
    [layout.verdict, clearIf],
    [1, test !== undefined],
    [layout.test, test?.index],
    [layout.verdict, test?.verdict],
  ];
}
