import { ALGORITHMS } from './algorithms.ts';
import type { Kernel } from './worker.ts';

/** Who is fastest among these, in words. No winner is named where the spreads of the best two overlap. */
export function winnerOf(kernels: readonly Kernel[]): string {
  const [first, second] = kernels
    .flatMap(({ algorithm, nanoseconds: best, slowNanoseconds: slow }) =>
      best && slow ? [{ name: ALGORITHMS[algorithm].name, best, slow }] : [],
    )
    .sort((x, y) => x.best - y.best);
  if (!second) return '';
  const ratio = `${(second.best / first.best).toFixed(2)}×`;
  if (first.slow < second.best) return `${first.name} wins: it is ${ratio} as fast as ${second.name}.`;
  return `Too close to call: ${first.name} is ${ratio} as fast as ${second.name} at best, but their rounds overlap.`;
}
