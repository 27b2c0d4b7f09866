/** Only the contenders move this clock, so nothing here depends on how long anything takes. */
import { expect, test } from 'vitest';
import { measure, timeRounds } from './measure.ts';

/** A reading takes a nanosecond, unless the clock moves in steps; then it takes a microsecond. */
function fakeClock(step = 0) {
  let time = 0;
  const now = () => {
    time += step ? 1e-3 : 1e-6;
    return step ? Math.floor(time / step) * step : time;
  };
  const spend = (microseconds) => {
    time += microseconds / 1000;
  };
  return { now, spend };
}

test('each contender keeps its fastest time for one operation', async () => {
  const { now, spend } = fakeClock();
  let slowdown = 1;
  const onProgress = ({ times }) => {
    slowdown = times[0].length === 2 ? 1 : 3;
  };
  const contenders = [
    { name: 'single', run: () => spend(50 * slowdown) },
    { name: 'batch', run: () => spend(400 * slowdown), operations: 10 },
    { name: 'awaited', run: () => Promise.resolve(70 * slowdown).then(spend), async: true },
  ];
  const times = await measure(contenders, { now, onProgress, rounds: 5, warmUpTime: 10 });
  expect(Object.fromEntries(times)).toEqual({
    single: expect.closeTo(50),
    batch: expect.closeTo(40),
    awaited: expect.closeTo(70),
  });
});

test('contenders warm up, and then take turns', async () => {
  const { now, spend } = fakeClock();
  let order = '';
  const contenders = ['a', 'b'].map((name) => ({
    name,
    run() {
      spend(500);
      if (!order.endsWith(name)) order += name;
    },
  }));
  await measure(contenders, { now, rounds: 3 });
  expect(order).toBe('ab'.repeat(1 + 3));
});

test.each([7, 330, 900, 2600])('a clock with steps of 1 ms times a job of %i µs to within 5%', async (cost) => {
  const { now, spend } = fakeClock(1);
  const times = await measure([{ name: 'job', run: () => spend(cost) }], { now, warmUpTime: 0 });
  expect(Math.abs(times.get('job') / cost - 1)).toBeLessThan(0.05);
});

test('the same clock times, to within 10%, a job that was a thousand times slower in its warm-up', async () => {
  const { now, spend } = fakeClock(1);
  let cost = 0;
  const onProgress = ({ stage }) => {
    cost = stage === 'Timing' ? 70 : 70_000;
  };
  const times = await measure([{ name: 'job', run: () => spend(cost) }], { now, onProgress });
  expect(Math.abs(times.get('job') / 70 - 1)).toBeLessThan(0.1);
});

test('a contender has its warm-up runs, however short the warm-up', async () => {
  const { now, spend } = fakeClock();
  let runs = 0;
  const run = () => {
    runs++;
    spend(100);
  };
  await measure([{ name: 'count', run, warmUpRuns: 1000 }], { now, rounds: 0, warmUpTime: 0 });
  expect(runs).toBeGreaterThanOrEqual(1000);
});

test.each([
  [0, 3],
  [95, 10],
])('a limit of %i ms leaves %i rounds of 10 ms', async (timeLimit, rounds) => {
  const { now, spend } = fakeClock();
  const [times] = await timeRounds([{ name: 'job', run: () => spend(10_000) }], { now, roundTime: 0, timeLimit });
  expect(times).toHaveLength(rounds);
});

test('a promise that would not be awaited is an error', async () => {
  await expect(measure([{ name: 'forgotten', run: async () => {} }], fakeClock())).rejects.toThrow('must be sync');
});
