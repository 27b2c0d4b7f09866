import { TABLE3 } from '../../scripts/hardware/parameters.ts';
import { CurvelaneError, rns } from '../../ts/sim/index.ts';
import { demand, type Row, type Table } from './report.ts';

/** Table 7's saving in percent, by n. */
const SAVINGS = new Map([
  [8, 25],
  [12, 33],
  [16, 37],
  [24, 41],
  [32, 43],
]);
const CURVE = { a: -3n, b: 836n };

const DIRECT =
  'Each Split needs K itself in base b as well as K / Tb, which costs n / 2 products that the paper does not count.';
/** The counts do not depend on w, and narrow words keep the runs short. */
const parametersFor = (n: number, gamma = 64n, w = 18): rns.Parameters => rns.findParameters({ n, w, gamma });

function tracedProduct(params: rns.Parameters, options: rns.MultiplyOptions): { cost: rns.Cost; steps: rns.Step[] } {
  const steps: rns.Step[] = [];
  const [x, y] = [params.P / 3n, params.P / 7n];
  const { value, cost } = rns.multiply(params, x, y, { ...options, onStep: (step) => steps.push(step) });
  demand(value === (x * y) % params.P, 'An RNS multiplication');
  return { cost, steps };
}

/** The distinct constants that some steps read, as "name in channel". */
function constantsRead(steps: rns.Step[]): string[] {
  const operations = steps.flatMap((step) => step.operations);
  const names = operations.flatMap(({ constants, base, index }) =>
    constants.map((name) => `${name} in ${base}${index}`),
  );
  return [...new Set(names)];
}

/** Words that SBMM reads outside the extra channel, and the further ones that Compress reads. */
function storage(params: rns.Parameters): { sbmm: string[]; compress: string[] } {
  const { steps } = tracedProduct(params, { compress: true });
  const read = (stage: string): string[] => constantsRead(steps.filter(({ path }) => path[0] === stage));
  const sbmm = read('SBMM').filter((name) => !name.includes('gamma'));
  return { sbmm, compress: read('Compress').filter((name) => !sbmm.includes(name)) };
}

const SHARED = 'Our Compress reuses the -Ma of Split, where the paper stores n / 2 scaled words.';

const table1: Table = {
  title: 'Bigou and Tisserand, Table 1: precomputed words, for n = 12',
  method: 'The distinct constants that a traced multiplication reads.',
  *rows() {
    const { sbmm, compress } = storage(parametersFor(12));
    const matching = (names: string[], pattern: RegExp): number => names.filter((name) => pattern.test(name)).length;
    yield { item: 'SBMM: matrix from base a to b', paper: 36, ours: matching(sbmm, /^Ma\/a/) };
    yield { item: 'SBMM: matrix from base b to a', paper: 36, ours: matching(sbmm, /^Mb\/b/) };
    yield { item: 'SBMM: vectors', paper: 36, ours: matching(sbmm, /^(?!M[ab]\/)/) };
    yield { item: 'Compress: words modulo gamma', paper: 8, ours: matching(compress, /in gamma/) };
    const ours = matching(compress, /in [ab]/);
    yield { item: 'Compress: words in base b', paper: 6, ours, known: { ours: 0, reason: SHARED } };
  },
};

const table2: Table = {
  title: 'Bigou and Tisserand, Table 2: products and stored words',
  method: 'Counted while one multiplication runs.',
  *rows() {
    const quoted = 'The paper quotes this from Gandino et al. without a list; ours is what a multiplication reads.';
    for (const n of [12, 16]) {
      const params = parametersFor(n);
      const { montgomery, sbmm } = rns.publishedCosts(n);
      const mm = tracedProduct(params, { algorithm: 'montgomery' });
      const merged = tracedProduct(params, { mergeConstants: true }).cost;
      const { cost } = tracedProduct(params, { compress: true });
      const words = storage(params);
      const row = (item: string, paper: number, ours: number, known?: Row['known']): Row => ({
        item: `n = ${n}: ${item}`,
        paper,
        ours,
        known,
      });
      yield row('Montgomery, EMMs', montgomery.emm, mm.cost.emm);
      yield row('SBMM by a fixed multiplier, EMMs', sbmm.emm, merged.emm);
      yield row('SBMM in general, EMMs', sbmm.emm, cost.emm, { ours: sbmm.emm + n, reason: DIRECT });
      yield row('Compress, EMMs', 2 * n, cost.compressEmm);
      yield row('Compress, GMMs', n + 2, cost.compressGmm);
      yield row('Montgomery, words', montgomery.storedWords, constantsRead(mm.steps).length, {
        ours: 2 * n * n + 4 * n,
        reason: quoted,
      });
      yield row('SBMM, words', sbmm.storedWords, words.sbmm.length);
      const both = (n * n) / 2 + 4 * n + 2;
      const ours = words.sbmm.length + words.compress.length;
      yield row('SBMM and Compress, words', both, ours, { ours: both - n / 2, reason: SHARED });
    }
  },
};

const table4: Table = {
  title: 'Bigou and Tisserand, Table 4: cycles',
  method: 'The schedule that the Verilog plays. Nothing is fitted: npm run test:hardware counts the same cycles.',
  *rows() {
    const reason = 'The paper gives no schedule. Ours is shorter, with Rowers of the same six stages.';
    const shorter: Record<string, number> = { 'montgomery 12': 46, 'montgomery 16': 54, 'sbmm 16': 65 };
    for (const { n, w } of TABLE3) {
      const params = rns.findParameters({ n, w });
      for (const algorithm of ['montgomery', 'sbmm'] as const) {
        const rowers = algorithm === 'sbmm' ? n / 2 : n;
        const pinned = shorter[`${algorithm} ${n}`];
        yield {
          item: `${n * w} bits: ${algorithm} on ${rowers} Rowers`,
          paper: rns.publishedCosts(n)[algorithm].cycles ?? 'none',
          ours: rns.schedule(tracedProduct(params, { algorithm }).steps, { rowers }).cycles,
          known: pinned ? { ours: pinned, reason } : undefined,
        };
      }
    }
  },
};

/** The least extra modulus whose bounds allow a ladder step that compresses only where the paper does. */
function leastGammaForPaperSchedule(): bigint {
  const params = parametersFor(12);
  for (let gamma = 64n; ; gamma *= 2n) {
    try {
      rns.scalarMultiply({ ...params, gamma }, CURVE, 3n, 4n, { compress: 'paper' });
      return gamma;
    } catch (error) {
      if (!(error instanceof CurvelaneError && error.code === 'LIMIT_EXCEEDED')) throw error;
    }
  }
}

const table7: Table = {
  title: 'Bigou and Tisserand, Table 7: EMMs in a ladder step',
  method: "Counted in a ladder on Table 6's corrected formulas, compressing where section 7 does.",
  *rows() {
    const gamma = leastGammaForPaperSchedule();
    const worstCase = 'In the worst case Z3 = A^2 - BC, from three uncompressed values, outgrows 2^12.';
    yield {
      item: 'bits of the extra modulus',
      paper: 12,
      ours: Math.log2(Number(gamma)),
      known: { ours: 16, reason: worstCase },
    };

    for (const [n, printedSaving] of SAVINGS) {
      const params = parametersFor(n, gamma);
      const [mm, sbmm] = (['montgomery', 'sbmm'] as const).map((algorithm) => {
        const { x, addCost, doubleCost } = rns.scalarMultiply(params, CURVE, 5n, 4n, { algorithm, compress: 'paper' });
        return { x, add: addCost.emm + addCost.compressEmm, double: doubleCost.emm + doubleCost.compressEmm };
      });
      demand(mm.x === sbmm.x, 'One of the two ladders');
      yield { item: `n = ${n}: Montgomery, ADD`, paper: 12 * n * n + 34 * n, ours: mm.add };
      yield { item: `n = ${n}: Montgomery, DBL`, paper: 14 * n * n + 32 * n, ours: mm.double };
      const [add, double] = [6 * n * n + 51 * n, 7 * n * n + 49 * n];
      yield { item: `n = ${n}: SBMM, ADD`, paper: add, ours: sbmm.add, known: { ours: add + 6 * n, reason: DIRECT } };
      yield {
        item: `n = ${n}: SBMM, DBL`,
        paper: double,
        ours: sbmm.double,
        known: { ours: double + 7 * n, reason: DIRECT },
      };
      const saving = (emm: number): number => Math.round(100 * (1 - emm / (mm.add + mm.double)));
      yield {
        item: `n = ${n}: saving, %`,
        paper: printedSaving,
        ours: saving(sbmm.add + sbmm.double),
        known: { ours: saving(add + double + 13 * n), reason: DIRECT },
      };
    }
  },
};

const growth: Table = {
  title: 'Bigou and Tisserand, section 4.4: bounds on (K, R), in units of Ma',
  method: 'The bounds that the field tracks through a computation.',
  *rows() {
    const field = rns.createField(parametersFor(12, 2n ** 20n, 32));
    const square = (x: rns.Element): rns.Element => field.multiply(x, x);
    const x2 = square(field.element(3n));
    yield { item: 'one product', paper: '5,6', ours: String(x2.bounds) };
    yield { item: 'three squarings', paper: '30374,42946', ours: String(square(square(x2)).bounds) };
    yield { item: 'a product of compressed values', paper: '29,38', ours: String(square(field.compress(x2)).bounds) };
  },
};

export const rnsTables = [table1, table2, table4, table7, growth];
