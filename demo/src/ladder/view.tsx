import type { ladder } from 'curvelane/sim';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Spawn, useJob } from '../lib/job.ts';
import { bigInteger, oneOf, optional, useSettings } from '../lib/settings.ts';
import { Choice, TextField } from '../ui/fields.tsx';
import { LongNumber } from '../ui/long-number.tsx';
import { Facts, Page, Panel, Verdict } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { Stepper, stepSetting } from '../ui/stepper.tsx';
import { Diagram } from './diagram.tsx';
import type { Tasks, Trace } from './worker.ts';

const spawn: Spawn<Tasks> = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const EXAMPLE_SCALARS = {
  // Alice's key in RFC 7748, clamped.
  curve25519: '0x6a2cb91da5fb77b12a99c0eb872f4cdf4566b25172c1163c7da518730a6d0770',
  toy: '181',
};

const SETTINGS = {
  curve: oneOf(['curve25519', 'toy'] as const),
  scalar: optional(bigInteger('', 256)),
  u: bigInteger('9', 256),
  // The first step that swaps and has full-size values.
  step: stepSetting(5),
};

export default function Ladder(): VNode {
  const { values, fields, update } = useSettings(SETTINGS);
  const { curve, scalar = BigInt(EXAMPLE_SCALARS[curve]), u } = values;
  const job = useJob(spawn, 'trace', { curve, scalar, u }, { fields: [fields.curve, fields.scalar, fields.u] });

  return (
    <Page
      title="The 4-way ladder"
      intro="The Montgomery ladder multiplies a point by a secret scalar, one bit at a time. It holds two neighbouring
        multiples of the point; each step adds them, and doubles one. Arranged as below, all of a step's products fall into
        three rows of four, so a vector unit does them in three operations with no lane idle."
      source="Hisil, Egrice and Yassi, “Fast 4 way vectorized ladder for the complete set of Montgomery curves”"
    >
      <div class="controls">
        <Choice label="Curve" binding={fields.curve} options={{ curve25519: 'Curve25519', toy: 'Toy, modulo 1009' }} />
        <TextField
          label="Scalar (goes into the address: no real keys)"
          binding={{ ...fields.scalar, onChange: (text) => update({ scalar: text, step: '1' }) }}
          placeholder={EXAMPLE_SCALARS[curve]}
          refusal={job.error}
          wide
        />
        <TextField label="Point, as its u-coordinate" binding={fields.u} wide />
      </div>
      <Results job={job}>
        {(trace) => {
          const index = Math.min(values.step, trace.steps.length) - 1;
          return (
            <>
              <Panel title="One step, across four lanes" note={equationOf(trace)}>
                <Stepper binding={fields.step} step={values.step} count={trace.steps.length} />
                <Bits steps={trace.steps} index={index} />
                <StepDetail trace={trace} step={trace.steps[index]} />
              </Panel>
              <Outcome trace={trace} />
            </>
          );
        }}
      </Results>
    </Page>
  );
}

function equationOf({ p, A, isReduced }: Trace): string {
  const isToy = p < 2n ** 64n;
  const equation = `The curve is v² = u³ + ${A}u² + u, modulo p = ${isToy ? p : '2^255\u00a0−\u00a019'}.`;
  if (!isReduced) return equation;
  return `${equation} Your u is taken mod p.${isToy ? '' : ' X25519 would first drop its bit 255.'}`;
}

function Bits({ steps, index }: { steps: ladder.Step[]; index: number }): VNode {
  const { position, bit, swap } = steps[index];
  const bits = steps.map((step) => step.bit).join('');
  const before = index === 0 ? 'the 0 that the ladder starts from' : 'the bit before';
  return (
    <div class="stack">
      <div class="bits" aria-hidden="true">
        <span class="done">
          <span>{bits.slice(0, index)}</span>
        </span>
        <mark>{bit}</mark>
        <span>{bits.slice(index + 1)}</span>
      </div>
      <p role="status" class="centred">
        Bit {position} is {bit}, {swap ? 'unlike' : 'like'} {before}, so{' '}
        <b>{swap ? 'the two points swap lanes' : 'the two points stay in their lanes'}</b>. The work is the same either
        way.
      </p>
    </div>
  );
}

function StepDetail({ trace, step }: { trace: Trace; step: ladder.Step }): VNode {
  const [selected, setSelected] = useState('ad');
  const lanes = step.stages.flatMap((stage) => stage.lanes);
  const values: Record<string, string | bigint> = { X1: trace.u, Z1: 1n, A: trace.A };
  for (const { name, value } of lanes) values[name] = value;
  const { formula, inputs } = lanes.find(({ name }) => name === selected) ?? lanes[0];
  const shown = [...inputs, selected].map((name) => [name, <LongNumber key={name} name={name} value={values[name]} />]);

  return (
    <>
      <Diagram step={step} selected={selected} onSelect={setSelected} />
      <div class="columns outcome">
        <div class="stack">
          <h3>
            {selected} = {formula}
          </h3>
          <Facts facts={Object.fromEntries(shown)} />
          <p class="note">Choose any box to see its values. X1 : Z1 is the point, and A the curve's constant.</p>
        </div>
        <div class="stack">
          <h3>Multiples of the point after this step</h3>
          <Facts
            facts={{
              'Lanes 0, 1': <LongNumber name="the sum's multiple" value={step.multiples.added} />,
              'Lanes 2, 3': <LongNumber name="the double's multiple" value={step.multiples.doubled} />,
            }}
          />
          <p class="note">They always differ by one, which is what lets u alone add two points.</p>
        </div>
      </div>
    </>
  );
}

function Outcome({ trace: { X, Z, result, isRight, agrees } }: { trace: Trace }): VNode {
  const note =
    Z === 0n
      ? 'Z is zero, which marks the point at infinity. By convention, the result is 0.'
      : 'One division gives the u-coordinate of the scalar times the point. To check it: Result · Z = X, mod p.';
  return (
    <Panel title="After the last step" note={note}>
      <Facts
        facts={{
          X: <LongNumber name="the last X" value={X} />,
          Z: <LongNumber name="the last Z" value={Z} />,
          Result: <LongNumber name="the result" value={result} />,
        }}
      />
      <div class="checks">
        <Verdict good={isRight}>Adding whole points by chords and tangents gives {sameOrNot(isRight)}.</Verdict>
        {agrees !== undefined && <Verdict good={agrees}>curvelane's real X25519 gives {sameOrNot(agrees)}.</Verdict>}
      </div>
    </Panel>
  );
}

const sameOrNot = (isSame: boolean): string => (isSame ? 'the same result' : 'a different result');
