// Writes the test bench and its cases. The expected words are the simulator's, each checked against bigint.
import { indices } from '../../../internal/integers.ts';
import type { Random } from '../../common/random.ts';
import type { Value } from '../arithmetic.ts';
import { Calculator } from '../calculator.ts';
import { type Circuit, type Job, multiplyOnce } from './circuit.ts';
import { GENERATED, type Plan } from './multiplier.ts';
import { commentOf, instance } from './syntax.ts';

/** The integers that the parts of x and of y hold. */
export type Case = [x: bigint[], y: bigint[]];

/** Every pair of extreme operands, and then random ones. */
export function chooseCases(circuit: Circuit, randomCases: number, random: Random): Case[] {
  const { algorithm, unit, operandBound } = circuit;
  const limit = operandBound * unit;
  // The small ones make Split's quotient -1. Then come P - 1, P or Ma itself, and the largest that is allowed.
  const extremes =
    algorithm === 'sbmm'
      ? [
          [0n, 0n],
          [0n, 1n],
          [1n, 0n],
          [unit - 1n, unit - 3n],
          [unit - 1n, unit - 2n],
          [limit - 1n, limit - 1n],
        ]
      : [[0n], [1n], [unit - 1n], [unit], [limit - 1n]];
  const draw = (): bigint[] => extremes[0].map(() => random(limit));
  const pairs = extremes.flatMap((x) => extremes.map((y): Case => [x, y]));
  return [...pairs, ...indices(randomCases).map((): Case => [draw(), draw()])];
}

/** A line for each case: its operand words, and then its result words. */
export function writeVectors({ params, algorithm, compress }: Job, cases: readonly Case[]): string {
  const { arithmetic, P } = new Calculator(params, { algorithm });
  const wordsOf = (value: Value): string[] =>
    value.flatMap(({ words }) => words.map((word) => word.value.toString(16)));
  const lines = cases.map(([xParts, yParts]) => {
    const [x, y] = [arithmetic.load('x', xParts), arithmetic.load('y', yParts)];
    const result = multiplyOnce(arithmetic, x, y, compress);
    if (arithmetic.decode(result) !== (arithmetic.decode(x) * arithmetic.decode(y)) % P) {
      throw new Error('The simulator disagrees with bigint');
    }
    return [x, y, result].flatMap(wordsOf).join(' ');
  });
  return `${lines.join('\n')}\n`;
}

export function writeTestBench({ circuit, timetable, assembly, layout }: Plan, cases: number): string {
  const { width } = circuit.channels[0];
  const parameters = {
    WIDTH: width,
    INDEX_BITS: layout.word,
    OPERAND_WORDS: assembly.operands.length,
    RESULT_WORDS: assembly.results.length,
    CASES: cases,
    CYCLES: timetable.cycles,
  };
  const usage = 'In this folder: verilator --binary test_bench.v && obj_dir/Vtest_bench';
  return `${commentOf([GENERATED, usage])}
module test_bench;
  wire clock, reset, start, busy, load;
  wire [${layout.word - 1}:0] index;
  wire [${width - 1}:0] word_in, word_out;

${instance('modular_multiplier', 'multiplier')}

${instance('test_driver', 'driver', parameters)}
endmodule
`;
}
