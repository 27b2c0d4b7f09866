import type { VNode } from 'preact';
import { counted, whole } from '../lib/format.ts';
import { useJob } from '../lib/job.ts';
import { bigInteger, integer, oneOf, optional, type Settings, useSettings } from '../lib/settings.ts';
import { Button, Choice, TextField } from '../ui/fields.tsx';
import { JobStatus } from '../ui/job-status.tsx';
import { LongNumber } from '../ui/long-number.tsx';
import { OPERAND, OperandFields, Product } from '../ui/operands.tsx';
import { Facts, Figures, Page, Panel } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { Stepper, stepSetting } from '../ui/stepper.tsx';
import { Channels } from './channels.tsx';
import { GrowthChart } from './growth.tsx';
import { ALGORITHM_NAMES } from './phases.ts';
import { Rivals } from './rivals.tsx';
import { Schedule } from './schedule.tsx';
import { spawn } from './spawn.ts';
import { Verilog } from './verilog.tsx';
import type { Algorithm, Params, Trace } from './worker.ts';

const P256 = '0xffffffff00000001000000000000000000000000ffffffffffffffffffffffff';
const MAX_SEED = 999_999;
const SETTINGS = {
  n: integer(12, 2, 64),
  w: integer(16, 8, 64),
  seed: integer(1, 0, MAX_SEED),
  prime: optional(bigInteger('', 1024)),
  algorithm: oneOf(['sbmm', 'montgomery'] as const),
  x: OPERAND,
  y: OPERAND,
  // The first products.
  step: stepSetting(7),
  rowers: optional(integer(1, 1, 64)),
};

export default function Rns(): VNode {
  const settings = useSettings(SETTINGS, ({ prime }) => (prime === undefined ? [] : ['n', 'seed', 'algorithm']));
  const { values, fields, update } = settings;
  const { n, w, seed, prime } = values;
  const search = useJob(
    spawn,
    'search',
    { n, w, seed, prime },
    { fields: [fields.n, fields.w, fields.seed, fields.prime] },
  );
  // The simulator begins a refusal with the name of what it blames.
  const blamed = /^[nP]\b/.exec(search.error ?? '')?.[0] ?? 'w';
  const refusalOf = (name: string): string | undefined => (name === blamed ? search.error : undefined);
  // Another prime may have a shorter trace.
  const resize = (texts: { n?: string; prime?: string }): void => update({ ...texts, step: SETTINGS.step.initial });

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
        note="SBMM needs a prime P = Ma² − 2, where Ma is the product of the moduli in base a. Montgomery's method takes any odd
          number, so you may give your own, and n then follows from its size."
        actions={
          <>
            <Button onClick={() => update({ seed: String((seed + 1) % MAX_SEED), prime: '' })}>Another prime</Button>
            <Button onClick={() => resize({ prime: P256 })}>P-256's prime</Button>
          </>
        }
      >
        <div class="controls">
          {prime === undefined && (
            <TextField
              label="Moduli, n"
              binding={{ ...fields.n, onChange: (text) => resize({ n: text }) }}
              refusal={refusalOf('n')}
            />
          )}
          <TextField label="Bits in each, w" binding={fields.w} refusal={refusalOf('w')} />
          {prime === undefined && <TextField label="Seed" binding={fields.seed} />}
          <TextField
            label="Your own prime"
            binding={{ ...fields.prime, onChange: (text) => resize({ prime: text }) }}
            refusal={refusalOf('P')}
            placeholder="none"
            wide
          />
          <JobStatus
            job={search}
            done={prime === undefined ? `Found a prime of ${n * w} bits.` : 'Found bases for it.'}
            refused="Change the marked field."
            once
          />
        </div>
      </Panel>
      <Results job={search}>
        {(params) => <Multiplication params={params} isCurrent={search.output !== undefined} settings={settings} />}
      </Results>
      <Growth />
    </Page>
  );
}

const METHODS = {
  sbmm: 'SBMM holds a number as K·Ma + R, so that a product is U + V·Ma.',
  montgomery: "Montgomery's method adds the multiple of P that lets it divide a product by base a's moduli, in base b.",
};

function moduliOf(params: Params, algorithm: Algorithm): string {
  if (algorithm === 'sbmm')
    return `${params.n} of ${params.w} bits, in two bases of ${params.n / 2}, and a small extra one`;
  const { baseA, w } = 'Ma' in params ? params.montgomery : params;
  return `${2 * baseA.length} of ${w} bits, in two bases of ${baseA.length}`;
}

interface MultiplicationProps {
  params: Params;
  /** Whether the parameters are those of the settings. */
  isCurrent: boolean;
  settings: Settings<typeof SETTINGS>;
}

function Multiplication({ params, isCurrent, settings: { values, fields, update } }: MultiplicationProps): VNode {
  const suitsSbmm = 'Ma' in params;
  const algorithm = suitsSbmm ? values.algorithm : 'montgomery';
  // The default is the same for both algorithms, so that a switch changes one thing.
  const usualRowers = suitsSbmm ? params.n / 2 : params.n;
  const machine = { params, algorithm, rowers: values.rowers ?? usualRowers };
  const used = [fields.algorithm, fields.x, fields.y, fields.rowers];
  const job = useJob(spawn, 'trace', { ...machine, x: values.x, y: values.y }, { fields: used });
  const indexIn = ({ lines }: Trace): number => Math.min(values.step, lines.length) - 1;

  return (
    <>
      <Panel
        title="Multiply, channel by channel"
        note={`${METHODS[algorithm]} Each tile shows its channel's latest word.`}
      >
        <Facts
          facts={{
            Moduli: moduliOf(params, algorithm),
            P: <LongNumber name="P" value={params.P} />,
            ...(suitsSbmm && algorithm === 'sbmm' && { Ma: <LongNumber name="Ma" value={params.Ma} /> }),
          }}
        />
        <div class="controls">
          <Choice
            label="Algorithm"
            binding={{
              ...fields.algorithm,
              ...(!suitsSbmm && { text: algorithm }),
              onChange: (text) => update({ algorithm: text, step: '1' }),
            }}
            options={suitsSbmm ? ALGORITHM_NAMES : { montgomery: ALGORITHM_NAMES.montgomery }}
            refusal={job.error}
          />
          <TextField label="Rowers" binding={fields.rowers} placeholder={String(usualRowers)} />
          <OperandFields x={fields.x} y={fields.y} />
        </div>
        <Results job={job}>
          {(trace) => (
            <>
              <Stepper binding={fields.step} step={values.step} count={trace.lines.length} />
              <Channels trace={trace} index={indexIn(trace)} />
              <Product {...trace} />
            </>
          )}
        </Results>
      </Panel>
      <Results job={job} isRepeat>
        {(trace) => (
          <>
            <Timing trace={trace} index={indexIn(trace)} />
            <Rivals trace={trace} />
          </>
        )}
      </Results>
      <Verilog machine={isCurrent && job.output ? machine : undefined} seed={values.seed} />
    </>
  );
}

function Timing({ trace, index }: { trace: Trace; index: number }): VNode {
  const rowers = trace.schedule.units.filter(({ kind }) => kind === 'rower');
  const busy = rowers.reduce((sum, { utilization }) => sum + utilization, 0) / rowers.length;
  return (
    <Panel
      title={`The schedule for ${ALGORITHM_NAMES[trace.algorithm]} on ${counted(rowers.length, 'Rower')}`}
      note="A Rower starts one word product in a cycle, and the Cox estimates the overflow of each base extension. Gaps are
        waits on a six-stage pipeline. The simulator's Verilog runs this schedule, in the same cycles."
    >
      <Figures
        figures={{
          Cycles: whole(trace.schedule.cycles),
          'Word products': whole(trace.cost.emm),
          'Stored words': whole(trace.schedule.storedWords),
          Busy: `${Math.round(100 * busy)}%`,
        }}
      />
      <Schedule trace={trace} index={index} />
    </Panel>
  );
}

function Growth(): VNode | null {
  const growth = useJob(spawn, 'growth', null).output;
  if (!growth) return null;
  return (
    <Panel
      title="Cost against n"
      note="Counted while one multiplication runs on the paper's machine. As n grows, SBMM nears half the products and a quarter of the storage. The
        paper's SBMM has n fewer products, which holds for a fixed multiplier; its Montgomery stores 6n words more than this one reads."
    >
      <div class="columns">
        <GrowthChart growth={growth} measure="emm" title="Word products" />
        <GrowthChart growth={growth} measure="storedWords" title="Stored words" />
      </div>
    </Panel>
  );
}
