import type { VNode } from 'preact';
import type { Finality } from '../lib/timing.ts';

const CAVEATS = {
  partial: 'Partial: the order may still change.',
  busy: 'Not final: this device was busy, which slows some code more than other code. Close other work, and run again.',
  optimising: 'Not final: times were still falling, so the browser may not have finished optimising. Run again.',
};

/** Stands beside any times that are not final, and says why. */
export function Caveat({ finality }: { finality: Finality }): VNode | null {
  return finality === 'final' ? null : <p class="caveat">{CAVEATS[finality]}</p>;
}
