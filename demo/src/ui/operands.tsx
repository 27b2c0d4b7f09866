import type { VNode } from 'preact';
import type { Operands } from '../lib/operands.ts';
import { type Binding, bigInteger, optional } from '../lib/settings.ts';
import { TextField } from './fields.tsx';
import { LongNumber } from './long-number.tsx';
import { Facts, Verdict } from './page.tsx';

export const OPERAND = optional(bigInteger('', 4096));

/** The two factors that a simulator multiplies. */
export function OperandFields({ x, y }: { x: Binding; y: Binding }): VNode {
  return (
    <>
      <TextField label="Factor x" binding={x} placeholder="a full-size example" wide />
      <TextField label="Factor y" binding={y} placeholder="a full-size example" wide />
    </>
  );
}

/** A simulator's product, checked against bigint. */
export function Product({ x, y, reduced, p, value }: Operands & { p: bigint; value: bigint }): VNode {
  const right = value === (x * y) % p;
  return (
    <div class="stack outcome">
      <Facts
        facts={{
          x: <LongNumber name="x" value={x} />,
          y: <LongNumber name="y" value={y} />,
          Product: <LongNumber name="the product" value={value} />,
        }}
      />
      {reduced.length > 0 && <p class="note">Not below the prime, and so taken mod P: {reduced.join(' and ')}.</p>}
      <Verdict good={right}>The product {right ? 'agrees' : 'disagrees'} with bigint arithmetic.</Verdict>
    </div>
  );
}
