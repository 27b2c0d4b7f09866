/** Our call beside the same work by a few peers, for what the main race has no job for. It runs in every runtime. */
import { equalBytes } from '@noble/curves/utils.js';
import { type Contender, type MeasureOptions, measure } from '../measure.ts';
import { inTurn, OURS } from './entrants.ts';

/** One call for each input. They are checked one by one, and timed in turn. */
type Calls = (() => unknown)[];

export interface Duel extends Pick<Contender, 'name' | 'operations' | 'warmUpRuns'> {
  ours: Calls;
  /** By name. */
  peers: Readonly<Record<string, Calls>>;
  /** Judges answers that are neither the same bytes nor both true. */
  agree?(ours: never, theirs: never): boolean;
}

/** Microseconds for one operation: by the name of the duel, and then by `OURS` or the name of a peer. */
export type DuelReport = Record<string, Record<string, number>>;

/** Makes the calls of one side, from what it does with an input. */
export function callsOn<Input>(inputs: readonly Input[]): (run: (input: Input) => unknown) => Calls {
  return (run) => inputs.map((input) => () => run(input));
}

function areSame(ours: unknown, theirs: unknown): boolean {
  if (ours instanceof Uint8Array && theirs instanceof Uint8Array) return equalBytes(ours, theirs);
  return ours === true && theirs === true;
}

function check({ name, ours, peers, agree = areSame }: Duel): void {
  const answers = ours.map((call) => call());
  for (const [who, calls] of Object.entries(peers)) {
    const isAgreed = answers.every((answer, i) => agree(answer as never, calls[i]() as never));
    if (!isAgreed) throw new Error(`${name}: we and ${who} disagree`);
  }
}

/** Throws if a peer's answer is not ours. */
export async function timeDuels(duels: Duel[], timing: MeasureOptions): Promise<DuelReport> {
  for (const duel of duels) check(duel);
  const sides = duels.flatMap(({ name: duel, ours, peers, operations, warmUpRuns }) => [
    { duel, who: OURS, run: inTurn(ours), operations, warmUpRuns },
    ...Object.entries(peers).map(([who, calls]) => ({ duel, who, run: inTurn(calls), operations })),
  ]);
  const contenders = sides.map((side) => ({ ...side, name: `${side.duel}, by ${side.who}` }));
  const times = await measure(contenders, timing);

  const report: DuelReport = {};
  for (const { duel, who, name } of contenders) report[duel] = { ...report[duel], [who]: times.get(name) as number };
  return report;
}
