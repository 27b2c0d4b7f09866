// Times the rounds of one flow, in the bundles before and after, for bench/flows.ts.
import * as talk from './conversations.js';

const WARM_UP_MS = 700;
const SAMPLE_MS = 100;

/** Milliseconds of CPU time for a round, on all threads, as WebCrypto works on others. */
async function sample(round, count) {
  const start = process.cpuUsage();
  for (let i = 0; i < count; i++) await round();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / count;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const { paths, conversation, args, cycle, pairs } = JSON.parse(process.argv[2]);
const sides = [];
for (const path of paths) {
  const app = await import(path);
  const round = await { ...talk }[conversation](app, app, ...args);
  let rounds = 0;
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; rounds += cycle) await sample(round, cycle);
  sides.push({ round, count: cycle * Math.ceil((rounds * SAMPLE_MS) / WARM_UP_MS / cycle), times: [] });
}
for (let pair = 0; pair < pairs; pair++) {
  for (const { round, count, times } of sides) times.push(await sample(round, count));
}
console.log(JSON.stringify(sides.map(({ times }) => median(times))));
