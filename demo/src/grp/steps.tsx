import type { grp } from 'curvelane/sim';
import type { VNode } from 'preact';
import { LongNumber } from '../ui/long-number.tsx';
import { Table } from '../ui/page.tsx';
import { STEP_COLORS, Widths } from './widths.tsx';
import type { Trace } from './worker.ts';

const KINDS = {
  input: { name: 'Input', about: 'The factor in Montgomery form, as signed digits in radix t.' },
  product: { name: 'Product', about: 'Each limb is a sum of word products, so it grows towards two words.' },
  reduction: {
    name: 'Reduction',
    about: "Each limb is divided by b = 2^l, and takes c times its neighbour's remainder. No carry runs along.",
  },
};

/** A limb's formula shows this many terms. */
const TERMS_SHOWN = 2;

export function StepDetail({ trace, index }: { trace: Trace; index: number }): VNode {
  const { kind, label, limbs, widths, terms } = trace.steps[index];
  const letter = kind === 'input' ? label : 'z';
  const names = limbs.map((_, i) => `${letter}${i}`);
  const rows = names.map((name, i) => ({
    cells: [name, <LongNumber key="value" name={name} value={limbs[i]} />],
    about: terms[i].length > 0 ? `= ${formulaOf(terms[i])}` : undefined,
  }));
  return (
    <div class="stack" style={{ '--phase': STEP_COLORS[kind] }}>
      <div class="current-step" role="status">
        <h3>
          {KINDS[kind].name}: {label}
        </h3>
        <p>{KINDS[kind].about}</p>
      </div>
      <Widths
        label="Width of each limb, in bits"
        bars={names.map((name, i) => ({ name, width: widths[i], kind }))}
        stability={trace.stability}
      />
      <Table label="Values of the limbs" columns={['Limb', 'Value']} rows={rows} />
    </div>
  );
}

function formulaOf(terms: grp.Step['terms'][number]): string {
  const hidden = terms.length - TERMS_SHOWN;
  // A line may break between terms, and not within a difference.
  const formulas = terms.map(({ formula }) => formula.replaceAll(' − ', '\u00a0−\u00a0'));
  return (hidden > 1 ? [...formulas.slice(0, TERMS_SHOWN), `${hidden} more terms`] : formulas).join(' + ');
}
