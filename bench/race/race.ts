/** The benchmark itself. It runs unchanged in Node, Bun and browsers. */
import { type MeasureOptions, measure } from '../measure.ts';
import { type Entrant, entrantsOf } from './entrants.ts';
import { labPeers } from './lab.ts';
import { LIBRARIES } from './libraries.ts';
import type { Peer } from './peer.ts';
import { SCHEMES } from './schemes.ts';

export const PLATFORM = 'the platform';

export interface Plan {
  /** Keys of `SCHEMES`. */
  schemes: string[];
  /** Whether the other back ends take part. */
  withLab: boolean;
  timing: MeasureOptions;
}

export interface Result extends Pick<Entrant, 'scheme' | 'job' | 'who'> {
  /** For one operation. */
  microseconds: number;
}

export interface Report {
  /** The default of each scheme, by its name. */
  backends: Record<string, string>;
  results: Result[];
}

export async function race(platform: Peer, plan: Plan): Promise<Report> {
  const schemes = plan.schemes.map((key) => SCHEMES[key]);
  const entrants: Entrant[] = [];
  for (const scheme of schemes) {
    const peers = { [PLATFORM]: platform, ...LIBRARIES, ...(plan.withLab && labPeers(scheme)) };
    entrants.push(...(await entrantsOf(scheme, peers)));
  }
  // All schemes take their turns together, so that each meets the quiet moments of a long run.
  const times = await measure(entrants, plan.timing);
  return {
    backends: Object.fromEntries(schemes.map(({ name, backend }) => [name, backend])),
    results: entrants.map(({ name, scheme, job, who }) => ({
      scheme,
      job,
      who,
      microseconds: times.get(name) as number,
    })),
  };
}
