import type { rns } from 'curvelane/sim';
import type { VNode } from 'preact';
import { whole } from '../lib/format.ts';
import { type Spawn, useJob } from '../lib/job.ts';
import { integer, oneOf, optional, type Settings, useSettings } from '../lib/settings.ts';
import { Button, Choice, TextField } from '../ui/fields.tsx';
import { JobStatus } from '../ui/job-status.tsx';
import { LongNumber } from '../ui/long-number.tsx';
import { OPERAND, OperandFields, Product } from '../ui/operands.tsx';
import { Facts, Figures, Page, Panel } from '../ui/page.tsx';
import { Stepper, stepSetting } from '../ui/stepper.tsx';
import { Channels } from './channels.tsx';
import { GrowthChart } from './growth.tsx';
import { ALGORITHM_NAMES } from './phases.ts';
import { Schedule } from './schedule.tsx';
import type { Tasks } from './worker.ts';

const spawn: Spawn<Tasks> = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const MAX_SEED = 999_999;
const SETTINGS = {
  n: integer(12, 2, 64),
  w: integer(16, 8, 64),
  seed: integer(1, 0, MAX_SEED),
  algorithm: oneOf(['sbmm', 'montgomery'] as const),
  x: OPERAND,
  y: OPERAND,
  // The first products.
  step: stepSetting(7),
  rowers: optional(integer(1, 1, 64)),
};

export default function Rns(): VNode {
  const settings = useSettings(SETTINGS);
  const { values, fields, update } = settings;
  const { n, w, seed } = values;
  const search = useJob(spawn, 'search', { n, w, seed });
  const params = search.output;
  const blamesN = /^n\b/.test(search.error ?? '');
  // Another prime may have a shorter trace.
  const resize = (text: string): void => update({ n: text, step: SETTINGS.step.initial });

  return (
    <Page
      title="Residue number systems"
      intro="An RNS holds a large number as its remainders by n small moduli, one in each channel. Channels multiply
        independently, which suits hardware; the cost lies in reducing modulo a prime. Montgomery's method needs two bases of
        n moduli. Single-base multiplication (SBMM) picks a prime that lets it manage with two bases of half that size."
      source="Bigou and Tisserand, “Single Base Modular Multiplication for Efficient Hardware RNS Implementations of ECC”"
    >
      <Panel
        title="Find a prime"
        note="SBMM needs a prime P = Ma² − 2, where Ma is the product of the moduli in base a."
        actions={<Button onClick={() => update({ seed: String((seed + 1) % MAX_SEED) })}>Another prime</Button>}
      >
        <div class="controls">
          <TextField
            label="Moduli, n"
            binding={{ ...fields.n, onChange: resize }}
            refusal={blamesN ? search.error : undefined}
          />
          <TextField label="Bits in each, w" binding={fields.w} refusal={blamesN ? undefined : search.error} />
          <TextField label="Seed" binding={fields.seed} />
          <JobStatus job={search} done={`Found a prime of ${n * w} bits.`} failed="Change the marked field." once />
        </div>
        {params && (
          <Facts
            facts={{
              Moduli: `${params.n} of ${params.w} bits, in two bases`,
              P: <LongNumber name="P" value={params.P} />,
              Ma: <LongNumber name="Ma" value={params.Ma} />,
            }}
          />
        )}
      </Panel>
      {params && <Multiplication params={params} settings={settings} />}
      <Growth />
    </Page>
  );
}

interface MultiplicationProps {
  params: rns.Parameters;
  settings: Settings<typeof SETTINGS>;
}

function Multiplication({ params, settings: { values, fields, update } }: MultiplicationProps): VNode {
  const { algorithm, x, y, rowers } = values;
  const job = useJob(spawn, 'trace', { params, algorithm, x, y, rowers });
  const trace = job.output;
  const index = Math.min(values.step, trace?.lines.length ?? 1) - 1;
  const rowerUnits = trace?.schedule.units.filter(({ kind }) => kind === 'rower') ?? [];
  const busy = rowerUnits.reduce((sum, { utilization }) => sum + utilization, 0) / rowerUnits.length;

  return (
    <>
      <Panel
        title="Multiply, channel by channel"
        note="SBMM holds a number as K·Ma + R, so that a product is U + V·Ma. Each tile shows its channel's latest word."
      >
        <div class="controls">
          <Choice
            label="Algorithm"
            binding={{ ...fields.algorithm, onChange: (text) => update({ algorithm: text, step: '1' }) }}
            options={ALGORITHM_NAMES}
            refusal={job.error}
          />
          <OperandFields x={fields.x} y={fields.y} />
        </div>
        {trace && (
          <>
            <Stepper binding={fields.step} step={values.step} count={trace.lines.length} />
            <Channels trace={trace} index={index} />
            <Product {...trace} />
          </>
        )}
      </Panel>
      {trace && (
        <Panel
          title={`The Rowers' schedule for ${ALGORITHM_NAMES[trace.algorithm]}`}
          note="A Rower starts one word product in a cycle, and the Cox estimates the overflow of each base extension. Gaps are
            waits on a six-stage pipeline. The simulator's Verilog runs this schedule, in the same cycles."
        >
          <div class="controls">
            <TextField label="Rowers" binding={fields.rowers} placeholder={String(rowerUnits.length)} />
            <Figures
              figures={{
                Cycles: whole(trace.schedule.cycles),
                'Word products': whole(trace.cost.emm),
                'Stored words': whole(trace.schedule.storedWords),
                Busy: `${Math.round(100 * busy)}%`,
              }}
            />
          </div>
          <Schedule trace={trace} index={index} />
        </Panel>
      )}
    </>
  );
}

function Growth(): VNode | null {
  const growth = useJob(spawn, 'growth', null).output;
  if (!growth) return null;
  return (
    <Panel
      title="Cost against n"
      note="Counted while one multiplication runs. As n grows, SBMM nears half the products and a quarter of the storage. The
        paper's SBMM has n fewer products, which holds for a fixed multiplier; its Montgomery stores 6n words more than this one reads."
    >
      <div class="columns">
        <GrowthChart growth={growth} measure="emm" title="Word products" />
        <GrowthChart growth={growth} measure="storedWords" title="Stored words" />
      </div>
    </Panel>
  );
}
