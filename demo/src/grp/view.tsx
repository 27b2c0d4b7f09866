import type { VNode } from 'preact';
import { counted, whole } from '../lib/format.ts';
import { type Spawn, useJob } from '../lib/job.ts';
import { type Binding, integer, oneOf, optional, type Settings, useSettings } from '../lib/settings.ts';
import { Button, Choice, TextField } from '../ui/fields.tsx';
import { JobStatus } from '../ui/job-status.tsx';
import { LongNumber } from '../ui/long-number.tsx';
import { OPERAND, OperandFields, Product } from '../ui/operands.tsx';
import { Facts, Figures, Page, Panel, Table } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { Stepper, stepSetting } from '../ui/stepper.tsx';
import { RANGES } from './ranges.ts';
import type { Found } from './search.ts';
import { StepDetail } from './steps.tsx';
import { Widths } from './widths.tsx';
import type { Algorithm, Tasks, Trace } from './worker.ts';

const spawn: Spawn<Tasks> = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const ALGORITHM_NAMES: Record<Algorithm, string> = {
  grp: 'GRP',
  interleaved: 'GRP, interleaved',
  'granger-scott': 'Granger-Scott',
  schoolbook: 'Schoolbook',
  montgomery: 'Montgomery',
};
const { grp, interleaved, schoolbook } = ALGORITHM_NAMES;

const SETTINGS = {
  bits: integer(256, ...RANGES.bits),
  w: integer(64, ...RANGES.w),
  q: optional(integer(2, ...RANGES.q)),
  limbs: optional(integer(3, ...RANGES.limbs)),
  l: optional(integer(1, ...RANGES.l)),
  from: optional(integer(1, 1, Number.MAX_SAFE_INTEGER)),
  c: optional(integer(1, 1, Number.MAX_SAFE_INTEGER)),
  algorithm: oneOf(['grp', 'interleaved', 'schoolbook'] as const),
  x: OPERAND,
  y: OPERAND,
  // The product.
  step: stepSetting(3),
};

const SEARCHED = ['bits', 'w', 'q', 'limbs', 'l', 'from'] as const;

export default function Grp(): VNode {
  const settings = useSettings(SETTINGS);
  const { values, fields, update } = settings;
  const { bits, w, q, limbs, l, from } = values;
  const search = useJob(
    spawn,
    'search',
    { bits, w, q, limbs, l, from },
    { fields: SEARCHED.map((name) => fields[name]) },
  );
  const { primes = [], candidates = 0, next } = search.output ?? {};

  // A new search leaves the old prime, and its trace, behind.
  const searching = (name: (typeof SEARCHED)[number]): Binding => ({
    ...fields[name],
    onChange: (text: string) => update({ from: '', [name]: text, c: '', step: SETTINGS.step.initial }),
  });
  const refusalOf = (name: string): string | undefined =>
    name === blamed(search.error, l, limbs) ? search.error : undefined;

  return (
    <Page
      title="Generalised repunit primes"
      intro="A GRP is a prime that reads 11…1 in some radix t. Modulo such a prime, the limbs of a product wrap around, and
        pairs of word products merge into one product of differences, which halves their number. If t is a small c times a
        power of two, reducing takes only shifts and products by c."
      source="Granger and Moss, “Generalised Mersenne Numbers Revisited”"
    >
      <Panel
        title="Search for primes"
        note="Each of the q reductions after a product shifts it by l bits. A larger l leaves more margin, and fewer primes."
        actions={
          <Button onClick={() => searching('from').onChange(String(next))} unavailable={next === undefined}>
            Next primes
          </Button>
        }
      >
        <div class="controls">
          <TextField label="Size, in bits" binding={searching('bits')} refusal={refusalOf('bits')} />
          <TextField label="Word width, w" binding={searching('w')} />
          <TextField label="Reductions, q" binding={searching('q')} placeholder="fewest" />
          <TextField label="Limbs" binding={searching('limbs')} placeholder="fewest" refusal={refusalOf('limbs')} />
          <TextField label="Shift, l" binding={searching('l')} placeholder="least" refusal={refusalOf('l')} />
          <TextField label="Start at c" binding={searching('from')} placeholder="least" refusal={refusalOf('from')} />
          <JobStatus
            job={search}
            done={`Found ${counted(primes.length, 'prime')}${next === undefined ? ', and there are no more' : ''}. This size has ${counted(candidates, 'candidate')}.`}
            refused="Change the marked field."
            once
          />
        </div>
      </Panel>
      <Results job={search}>{(found) => <Prime found={found} settings={settings} />}</Results>
    </Page>
  );
}

function Prime({ found, settings }: { found: Found; settings: Settings<typeof SETTINGS> }): VNode {
  const { values, fields, update } = settings;
  const { c, algorithm, x, y } = values;
  const shape = found.primes.find((prime) => prime.c === c) ?? found.primes[0];
  const strayC = c !== undefined && c !== shape.c ? `c = ${c} is not among these primes; choose one` : undefined;
  const used = [{ ...fields.c, error: fields.c.error ?? strayC }, fields.algorithm, fields.x, fields.y];
  const job = useJob(spawn, 'trace', { shape, algorithm, x, y }, { fields: used });

  return (
    <>
      <Panel title="Choose a prime">
        <Choice
          label={`Values of c that give a prime of ${found.bits} bits`}
          binding={{ ...fields.c, text: strayC || fields.c.error ? '' : String(shape.c) }}
          options={found.primes.map((prime) => String(prime.c))}
          refusal={strayC}
        />
        <Facts
          facts={{
            Form: (
              <>
                p = 1 + t + … + t<sup>{shape.limbs - 1}</sup>, with t = 2<sup>{shape.l}</sup> · {shape.c}
              </>
            ),
            Uses: `${shape.limbs} limbs in ${shape.w}-bit words, and ${shape.q} reductions`,
            p: <LongNumber name="p" value={shape.p} />,
          }}
        />
      </Panel>
      <Panel title="Multiply and reduce">
        <div class="controls">
          <Choice
            label="Algorithm"
            binding={{
              ...fields.algorithm,
              onChange: (text) => update({ algorithm: text, step: SETTINGS.step.initial }),
            }}
            options={{ grp, interleaved, schoolbook }}
            refusal={job.error}
          />
          <OperandFields x={fields.x} y={fields.y} />
        </div>
        <Results job={job}>
          {(trace) => (
            <>
              <Stepper binding={fields.step} step={values.step} count={trace.steps.length} />
              <StepDetail trace={trace} index={Math.min(values.step, trace.steps.length) - 1} />
              <Product {...trace} />
            </>
          )}
        </Results>
      </Panel>
      <Results job={job} isRepeat>
        {(trace) => (
          <>
            <Stability trace={trace} />
            <Costs trace={trace} />
          </>
        )}
      </Results>
    </>
  );
}

/** A search is refused for its settings together, so the message goes beside the most particular one. */
function blamed(error: string | undefined, l?: number, limbs?: number): string {
  if (error?.startsWith('c is past')) return 'from';
  if (l !== undefined && !error?.startsWith('limbs')) return 'l';
  return limbs === undefined ? 'bits' : 'limbs';
}

function Stability({ trace: { stability } }: { trace: Trace }): VNode {
  const bars = stability.widths.map((width, round) =>
    round === 0
      ? { name: 'Product', width, kind: 'product' as const }
      : { name: `Reduction ${round}`, width, kind: 'reduction' as const },
  );
  return (
    <Panel
      title="Stability margin"
      note="A GRP is stable if, for any input, a product fits two words and its reductions make it as short as the factors were."
    >
      <Figures
        figures={{
          'Spare in two words': counted(stability.productMargin, 'bit'),
          'Spare in the shift, l': counted(stability.reductionMargin, 'bit'),
          'Terms allowed in a factor': whole(stability.lazySummands),
        }}
      />
      <Widths label="Worst width of a limb, in bits" bars={bars} stability={stability} />
    </Panel>
  );
}

function Costs({ trace }: { trace: Trace }): VNode {
  const rows = trace.costs.map(({ algorithm, cost }) => ({
    cells: [
      ALGORITHM_NAMES[algorithm],
      ...[cost.products, cost.reductionProducts, cost.additions, cost.depth].map(whole),
    ],
  }));
  return (
    <Panel
      title="What one multiplication costs"
      note="Depth is the time with a processor for each limb. Schoolbook does without the spare limb. Montgomery ignores the prime's form, and runs on one processor."
    >
      <Table
        label="Costs"
        columns={['Algorithm', '#Word products', '#Products by c', '#Additions', '#Depth']}
        rows={rows}
      />
    </Panel>
  );
}
