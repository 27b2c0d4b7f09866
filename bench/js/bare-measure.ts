/** The method of measure.ts for a bare engine, which lacks the events and the clock that tinybench needs to load. */
import type { Contender } from '../measure.ts';

const ROUNDS = 5;
const ROUND_MS = 200;

function microseconds({ run }: Contender): number {
  const start = Date.now();
  let count = 0;
  for (; Date.now() - start < ROUND_MS; count++) run();
  return (1000 * (Date.now() - start)) / count;
}

/** The least microseconds of each contender, in their order. */
export function bareMeasure(contenders: Contender[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map(microseconds));
  return contenders.map((_, index) => Math.min(...rounds.map((round) => round[index])));
}
