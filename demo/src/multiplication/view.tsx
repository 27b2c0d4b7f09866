import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { counted, duration, sentence, whole } from '../lib/format.ts';
import { type Spawn, useJob } from '../lib/job.ts';
import { oneOf, useSettings } from '../lib/settings.ts';
import { Caveat } from '../ui/caveat.tsx';
import { Choice } from '../ui/fields.tsx';
import { JobStatus } from '../ui/job-status.tsx';
import { Outdated } from '../ui/outdated.ts';
import { Page, Panel, Table } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { ALGORITHMS } from './algorithms.ts';
import { BySize, Comparison } from './charts.tsx';
import { Floats } from './floats.tsx';
import { Methods } from './methods.tsx';
import { winnerOf } from './winner.ts';
import type { Kernel, Measured, Tasks } from './worker.ts';

const spawn: Spawn<Tasks> = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** The sizes of the primes that have kernels of their own. */
const SIZES = ['221', '255', '521'];
const SETTINGS = { bits: oneOf(SIZES, '521') };

const finished = new Map<string, Measured>();

export default function Multiplication(): VNode {
  const { values, fields } = useSettings(SETTINGS);
  const job = useJob(spawn, 'measure', null, { fields: [fields.bits], finished });
  const checked = job.output?.kernels.filter(({ algorithm, supported }) => supported && algorithm !== 'bigint') ?? [];
  const done =
    checked.length > 0
      ? `All ${counted(checked.length, 'kernel')} agree with bigint.`
      : 'The kernels need WebAssembly, so only bigint was timed.';

  return (
    <Page
      title="Multiplication"
      intro="A key exchange is a few thousand multiplications modulo a prime, and little else. A processor multiplies one word at
        a time, so each number is cut into n limbs, and the cost follows the count of word products. There are two ways to cut that count: pair the products up, or make the limbs wider."
      source="Granger and Scott, “Faster ECC over F(2^521 − 1)”; Granger and Moss, “Generalised Mersenne Numbers Revisited”; and
        Bernstein, “New speed records for point multiplication”"
    >
      <Panel title="Four ways to multiply seven limbs" note="Each coloured square is one word product.">
        <Methods />
      </Panel>
      <Panel
        title="Measured on this device"
        note="Each method's kernel nearest to the chosen size, with the bits of its prime. Shorter is better, and a line reaches to the fastest three quarters of the rounds. Time follows the count
          only roughly: differences and carries cost time too, and the GRP and Montgomery kernels serve many primes, where the first two are made for one."
      >
        <div class="controls">
          <Choice label="Size, in bits" binding={fields.bits} options={SIZES} />
          <JobStatus job={job} done={done} />
        </div>
        <Results job={job}>{(measured) => <Rivals {...measured} bits={Number(values.bits)} />}</Results>
      </Panel>
      {job.output && (
        <Panel
          title="By field size"
          note="Products here are of 32-bit words. A GRP chosen for 64-bit words needs several for each limb, which costs it its lead."
        >
          <Caveat finality={job.output.finality} />
          <div class="columns">
            <BySize kernels={job.output.kernels} measure="nanoseconds" />
            <BySize kernels={job.output.kernels} measure="products" />
          </div>
          <details>
            <summary>Table of kernels</summary>
            <Kernels kernels={job.output.kernels} />
          </details>
        </Panel>
      )}
      <Floats />
    </Page>
  );
}

function Rivals({ kernels, finality, bits }: Measured & { bits: number }): VNode {
  const isOutdated = useContext(Outdated);
  const rivals = nearest(kernels, bits);
  return (
    <>
      <Caveat finality={finality} />
      {finality === 'final' && !isOutdated && <p class="winner">{winnerOf(rivals)}</p>}
      <div class="columns">
        <Comparison kernels={rivals} measure="nanoseconds" />
        <Comparison kernels={rivals} measure="products" />
      </div>
    </>
  );
}

/** For each algorithm, its kernel closest in size. */
function nearest(kernels: Kernel[], bits: number): Kernel[] {
  const byDistance = kernels.toSorted((x, y) => Math.abs(x.bits - bits) - Math.abs(y.bits - bits));
  return Object.keys(ALGORITHMS).flatMap((name) => byDistance.find(({ algorithm }) => algorithm === name) ?? []);
}

function Kernels({ kernels }: { kernels: Kernel[] }): VNode {
  const rows = kernels
    .toSorted((x, y) => x.bits - y.bits)
    .map(({ algorithm, bits, nanoseconds, products, supported, description }) => ({
      muted: !supported,
      about: sentence(description),
      cells: [
        ALGORITHMS[algorithm].name,
        bits,
        supported ? nanoseconds && duration(nanoseconds / 1000) : 'cannot run',
        products && whole(products),
      ],
    }));
  return <Table label="Kernels" columns={['Method', '#Bits', '#Time', '#Word products']} rows={rows} />;
}
