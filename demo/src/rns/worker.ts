import { rns } from 'curvelane/sim';
import { strToU8, zipSync } from 'fflate';
import { type Operands, operands } from '../lib/operands.ts';
import { type Report, serve } from '../lib/serve.ts';

export type Algorithm = 'sbmm' | 'montgomery';

export type Params = rns.Parameters | rns.MontgomeryParameters;

/** Only a prime of its own form suits SBMM. */
const suitsSbmm = (params: Params): params is rns.Parameters => 'Ma' in params;

function search(
  { prime, ...options }: { n: number; w: number; seed: number; prime?: bigint },
  report: Report<Params>,
): Params {
  if (prime !== undefined) return rns.findBases({ P: prime, w: options.w });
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

/** One algorithm's costs on this prime, with what the paper prints for as many moduli. */
export interface Rival {
  algorithm: Algorithm;
  emm: number;
  /** These two are on the Rowers that were chosen. */
  storedWords: number;
  cycles: number;
  /** The paper's machines have a Rower for each modulus of one base. */
  paperMachine: { rowers: number; storedWords: number; cycles: number };
  published?: rns.PublishedCost;
}

export interface Trace extends Operands {
  algorithm: Algorithm;
  p: bigint;
  value: bigint;
  cost: rns.Cost;
  rivals: Rival[];
  channels: Channel[];
  lines: Line[];
  schedule: rns.Schedule;
}

export interface Machine {
  params: Params;
  algorithm: Algorithm;
  rowers: number;
}

const ALGORITHMS = ['sbmm', 'montgomery'] as const;
/** The most moduli that the paper's formulas are offered for. */
const MAX_PUBLISHED_N = 64;

function trace({ params, algorithm, rowers, ...request }: Machine & { x?: bigint; y?: bigint }): Trace {
  const factors = operands(params.P, request.x, request.y);
  const { value, cost, steps } = simulate(params, algorithm, factors.x, factors.y);
  const algorithms = suitsSbmm(params) ? ALGORITHMS : [algorithm];
  return {
    ...factors,
    algorithm,
    p: params.P,
    value,
    cost,
    rivals: algorithms.map((each) => rivalOf({ params, algorithm: each, rowers })),
    channels: channelsOf(params, algorithm),
    lines: steps.map(lineOf),
    schedule: rns.schedule(steps, { rowers }),
  };
}

function simulate(
  params: Params,
  algorithm: Algorithm,
  x: bigint,
  y: bigint,
): { value: bigint; cost: rns.Cost; steps: rns.Step[] } {
  const steps: rns.Step[] = [];
  return { ...rns.multiply(params, x, y, { algorithm, onStep: (step) => steps.push(step) }), steps };
}

function rivalOf({ params, algorithm, rowers }: Machine): Rival {
  const { n } = params;
  const { cost, steps } = simulate(params, algorithm, 1n, 2n);
  const baseSize = algorithm === 'sbmm' ? n / 2 : n;
  const costsOn = (count: number): Pick<Rival, 'storedWords' | 'cycles'> => {
    const { storedWords, cycles } = rns.schedule(steps, { rowers: count });
    return { storedWords, cycles };
  };
  return {
    algorithm,
    emm: cost.emm,
    ...costsOn(rowers),
    paperMachine: { rowers: baseSize, ...costsOn(baseSize) },
    published: n >= 2 && n <= MAX_PUBLISHED_N ? rns.publishedCosts(n)[algorithm] : undefined,
  };
}

export interface Archive {
  /** Of the archive, and of the one folder in it. */
  name: string;
  zip: Uint8Array<ArrayBuffer>;
  files: number;
  rowers: number;
  cycles: number;
}

/** A prime of 32 bits. Special primes share their first and last digits, but not their remainders by this. */
const FINGERPRINT_MODULUS = 4_000_000_007n;

function verilog({ params, seed, ...options }: Machine & { seed: number }): Archive {
  const { files, rowers, cycles } = rns.toVerilog(params, options);
  const prime = suitsSbmm(params) ? `seed${seed}` : `prime${(params.P % FINGERPRINT_MODULUS).toString(16)}`;
  const name = `rns-${options.algorithm}-n${params.n}-w${params.w}-${prime}-rowers${rowers}`;
  const entries = Object.entries(files).map(([file, text]) => [`${name}/${file}`, strToU8(text)]);
  const zip = zipSync(Object.fromEntries(entries));
  return { name, zip, files: entries.length, rowers, cycles };
}

const nameOf = (base: Channel['base'], index: number): string => (base === 'gamma' ? 'γ' : `${base}${index}`);

function channelsOf(params: Params, algorithm: Algorithm): Channel[] {
  const { baseA, baseB } = suitsSbmm(params) && algorithm === 'montgomery' ? params.montgomery : params;
  const extra = suitsSbmm(params) && algorithm === 'sbmm' ? [params.gamma] : [];
  const listed = (base: Channel['base'], moduli: bigint[]): Channel[] =>
    moduli.map((modulus, index) => ({ name: nameOf(base, index), base, modulus }));
  return [...listed('a', baseA), ...listed('b', baseB), ...listed('gamma', extra)];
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

const CHARTED_SIZES = [4, 8, 12, 16, 20, 24, 28, 32];
/** The sizes that the paper built. */
const PUBLISHED_SIZES = [12, 16];

function growth(_: null): Growth {
  const simulated = CHARTED_SIZES.flatMap((n) => {
    // The counts do not depend on w, and narrow words keep the search short.
    const params = rns.findParameters({ n, w: 18 });
    return ALGORITHMS.map((algorithm) => {
      const { emm, paperMachine } = rivalOf({ params, algorithm, rowers: n });
      return { algorithm, n, emm, storedWords: paperMachine.storedWords };
    });
  });
  const published = PUBLISHED_SIZES.flatMap((n) =>
    ALGORITHMS.map((algorithm) => ({ algorithm, n, ...rns.publishedCosts(n)[algorithm] })),
  );
  return { simulated, published };
}

const tasks = { search, trace, verilog, growth };
export type Tasks = typeof tasks;
serve(tasks);
