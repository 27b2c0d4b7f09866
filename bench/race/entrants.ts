/** Who is timed at what: we at every job of a scheme, and each peer at those that it has. */
import type { Contender } from '../measure.ts';
import { contestOf, type Job } from './jobs.ts';
import type { Calls, Peer } from './peer.ts';
import type { Scheme } from './schemes.ts';

export const OURS = 'curvelane';

export interface Entrant extends Contender {
  scheme: string;
  job: string;
  /** `OURS`, or the name of a peer. */
  who: string;
}

type Call = () => unknown;

export function inTurn(calls: Call[]): Call {
  let turn = 0;
  return () => calls[turn++ % calls.length]();
}

/** There is a call for each of the inputs. The first is made now, to check its answer and to see if it is awaited. */
async function checked(scheme: string, job: Job, who: string, calls: Call[]): Promise<Entrant> {
  const name = `${scheme} ${job.name}, by ${who}`;
  const result = calls[0]();
  if (!job.isRight((await result) as never)) throw new Error(`${name}: the answer is wrong`);
  const run = job.changesKey ? inTurn(calls) : calls[0];
  return { name, scheme, job: job.name, who, run, async: result instanceof Promise, operations: job.operations };
}

/** Ours come first. Throws if anyone gives a wrong answer. */
export async function entrantsOf(scheme: Scheme, peers: Readonly<Record<string, Peer>>): Promise<Entrant[]> {
  const { inputs, jobs } = contestOf(scheme);
  const entrants: Entrant[] = [];
  for (const job of jobs) {
    const calls = inputs.map((each) => () => job.run(each));
    entrants.push({ ...(await checked(scheme.name, job, OURS, calls)), warmUpRuns: job.warmUpRuns });
  }
  for (const [who, { [scheme.name]: adapter }] of Object.entries(peers)) {
    if (!adapter) continue;
    const prepared = await Promise.all(inputs.map(adapter));
    for (const job of jobs) {
      const calls = prepared.flatMap((each) => each[job.name as keyof Calls] ?? []);
      if (calls.length > 0) entrants.push(await checked(scheme.name, job, who, calls));
    }
  }
  return entrants;
}
