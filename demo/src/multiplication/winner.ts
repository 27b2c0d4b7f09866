import { whole } from '../lib/format.ts';
import { ALGORITHMS } from './algorithms.ts';
import type { Kernel } from './worker.ts';

/** The share of the rounds that a winner must lead. */
const CLEAR_LEAD = 3 / 4;

const nameOf = ({ algorithm }: Kernel): string => ALGORITHMS[algorithm].name;
const bestOf = ({ samples }: Kernel): number => Math.min(...samples);

/** Who is fastest among these, and why. The best two are compared round by round, as noise in one round slows both. */
export function winnerOf(kernels: readonly Kernel[]): string {
  const [first, second] = kernels.filter(({ samples }) => samples.length > 0).sort((x, y) => bestOf(x) - bestOf(y));
  if (!second) return '';
  const rounds = first.samples.length;
  const led = first.samples.filter((time, round) => time < second.samples[round]).length;
  const needed = Math.ceil(CLEAR_LEAD * rounds);
  const lead = `${(bestOf(second) / bestOf(first)).toFixed(2)}× as fast as ${nameOf(second)}`;
  const verdict =
    led >= needed
      ? `${nameOf(first)} wins: it is ${lead}, and led in ${led} of ${rounds} rounds.`
      : `Too close to call: ${nameOf(first)} is ${lead} at best, but led in only ${led} of ${rounds} rounds, where a win takes ${needed}.`;
  return `${verdict} ${workOf(first, second)}`;
}

function workOf({ products }: Kernel, { products: rivals }: Kernel): string {
  if (products === undefined || rivals === undefined) return 'The work of bigint is up to the engine.';
  const counts = `It takes ${whole(products)} word products against ${whole(rivals)}`;
  return products < rivals
    ? `${counts}, though additions and carries cost time too.`
    : `${counts}, so any lead comes from its additions and carries.`;
}
