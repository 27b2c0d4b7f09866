// Tells a busy device from a quiet one. A thread that only reads the clock sees it jump whenever it loses its core.

const WATCH_MS = 4;
/** A step counts as an interruption once it is this much longer than two of the clock's usual ones. */
const SLACK_MS = 0.5;

/** The steps by which the clock moves, over a few milliseconds. */
export function watchClock(): number[] {
  const steps: number[] = [];
  const start = performance.now();
  for (let last = start; last - start < WATCH_MS; ) {
    const now = performance.now();
    if (now > last) steps.push(now - last);
    last = now;
  }
  return steps;
}

/** The share of the watched time in which the thread did not run. */
export function lostShare(steps: readonly number[]): number {
  const usual = steps.toSorted((x, y) => x - y)[steps.length >> 1];
  const interruptions = steps.filter((step) => step > 2 * usual + SLACK_MS);
  return sum(interruptions) / sum(steps);
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
