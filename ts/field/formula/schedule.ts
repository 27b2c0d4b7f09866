/** Puts the steps of a formula in the order in which they run. */
import { STEP_INVERT, STEP_MUL } from '../../generated/constants.gen.ts';
import type { Recording, Term } from './record.ts';

/** How many steps ahead a product looks for a partner. It also bounds the values that are made early, and must wait. */
const LOOKAHEAD = 32;

/** The steps that the results depend on. */
function needed({ steps, results }: Recording): Term[] {
  const terms = new Set(results);
  for (const { inputs } of terms) for (const input of inputs) terms.add(input);
  return steps.filter((step) => terms.has(step));
}

/** Each turn is one step, or two products that share the lanes. The sums that the second needs come forward with it. */
export function schedule(recording: Recording): Term[][] {
  const steps = needed(recording);
  const waiting = new Set(steps);
  const turns: Term[][] = [];

  function partnerAmong(later: readonly Term[]): Term[] {
    for (const step of later) {
      if (!waiting.has(step) || step.kind === STEP_INVERT || step.inputs.some((input) => waiting.has(input))) continue;
      waiting.delete(step);
      if (step.kind === STEP_MUL) return [step];
      turns.push([step]);
    }
    return [];
  }

  for (const [index, step] of steps.entries()) {
    if (!waiting.has(step)) continue;
    const partner = step.kind === STEP_MUL ? partnerAmong(steps.slice(index + 1, index + 1 + LOOKAHEAD)) : [];
    waiting.delete(step);
    turns.push([step, ...partner]);
  }
  return turns;
}
