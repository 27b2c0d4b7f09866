import { rns } from 'curvelane/sim';
import { operands } from '../lib/operands.ts';
import { type Report, serve } from '../lib/serve.ts';

export type Algorithm = 'sbmm' | 'montgomery';

function search(options: { n: number; w: number; seed: number }, report: Report<rns.Parameters>): rns.Parameters {
  report({ text: 'Searching for a prime' });
  return rns.findParameters({
    ...options,
    onProgress: ({ tested }) => report({ text: `Searching for a prime: ${tested} bases tried` }),
  });
}

export interface Channel {
  name: string;
  base: rns.Operation['base'];
  modulus: bigint;
}

/** A step of the simulator, cut down to what the page shows. */
export interface Line {
  phase: string;
  path: string[];
  label: string;
  /** The Cox reads a channel's word, and leaves it as it was. */
  onCox: boolean;
  /** The last value that each working channel gave, by its name. */
  values: Record<string, string>;
}

export interface Trace {
  algorithm: Algorithm;
  x: bigint;
  y: bigint;
  p: bigint;
  value: bigint;
  cost: rns.Cost;
  channels: Channel[];
  lines: Line[];
  schedule: rns.Schedule;
}

interface TraceRequest {
  params: rns.Parameters;
  algorithm: Algorithm;
  x?: bigint;
  y?: bigint;
  rowers?: number;
}

function trace({ params, algorithm, ...request }: TraceRequest): Trace {
  const { x, y } = operands(params.P, request.x, request.y);
  const { value, cost, steps, schedule } = simulate(params, algorithm, x, y, request.rowers);
  const channels = channelsOf(params, algorithm);
  return { algorithm, x, y, p: params.P, value, cost, channels, lines: steps.map(lineOf), schedule };
}

interface Simulation {
  value: bigint;
  cost: rns.Cost;
  steps: rns.Step[];
  schedule: rns.Schedule;
}

/** By default on the paper's machines, which have a Rower for each modulus of one base. */
function simulate(params: rns.Parameters, algorithm: Algorithm, x: bigint, y: bigint, rowers?: number): Simulation {
  const steps: rns.Step[] = [];
  const product = rns.multiply(params, x, y, { algorithm, onStep: (step) => steps.push(step) });
  const baseSize = algorithm === 'sbmm' ? params.n / 2 : params.n;
  return { ...product, steps, schedule: rns.schedule(steps, { rowers: rowers ?? baseSize }) };
}

const nameOf = (base: Channel['base'], index: number): string => (base === 'gamma' ? 'γ' : `${base}${index}`);

function channelsOf(params: rns.Parameters, algorithm: Algorithm): Channel[] {
  const { baseA, baseB } = algorithm === 'sbmm' ? params : params.montgomery;
  const listed = (base: Channel['base'], moduli: bigint[]): Channel[] =>
    moduli.map((modulus, index) => ({ name: nameOf(base, index), base, modulus }));
  return [...listed('a', baseA), ...listed('b', baseB), ...listed('gamma', algorithm === 'sbmm' ? [params.gamma] : [])];
}

function lineOf({ path, label, operations }: rns.Step): Line {
  return {
    phase: path.length === 0 ? 'Load' : (path[1] ?? 'Products'),
    path,
    label,
    onCox: operations.every(({ kind }) => kind === 'cox'),
    values: Object.fromEntries(operations.map(({ base, index, value }) => [nameOf(base, index), value])),
  };
}

export interface CostPoint {
  algorithm: Algorithm;
  n: number;
  emm: number;
  storedWords: number;
}

export interface Growth {
  simulated: CostPoint[];
  published: CostPoint[];
}

const ALGORITHMS = ['sbmm', 'montgomery'] as const;
const CHARTED_SIZES = [4, 8, 12, 16, 20, 24, 28, 32];
/** The sizes that the paper built. */
const PUBLISHED_SIZES = [12, 16];

function growth(_: null): Growth {
  const simulated = CHARTED_SIZES.flatMap((n) => {
    // The counts do not depend on w, and narrow words keep the search short.
    const params = rns.findParameters({ n, w: 18 });
    return ALGORITHMS.map((algorithm) => {
      const { cost, schedule } = simulate(params, algorithm, 2n, 3n);
      return { algorithm, n, emm: cost.emm, storedWords: schedule.storedWords };
    });
  });
  const published = PUBLISHED_SIZES.flatMap((n) =>
    ALGORITHMS.map((algorithm) => ({ algorithm, n, ...rns.publishedCosts(n)[algorithm] })),
  );
  return { simulated, published };
}

const tasks = { search, trace, growth };
export type Tasks = typeof tasks;
serve(tasks);
