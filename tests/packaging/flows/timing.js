// Times the rounds of one flow, in the bundles before and after. bench/flows.ts builds it, and supplies the stopwatch.
import { measure } from 'stopwatch';
import * as talk from './conversations.js';

/** Milliseconds of CPU time on all threads, as WebCrypto works on others. */
function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const { paths, conversation, args, cycle, pairs } = JSON.parse(process.argv[2]);
const contenders = [];
for (const path of paths) {
  const app = await import(path);
  const round = await { ...talk }[conversation](app, app, ...args);
  const run = async () => {
    for (let i = 0; i < cycle; i++) await round();
  };
  contenders.push({ name: path, run, async: true, operations: cycle });
}
const times = await measure(contenders, { now: cpuTime, warmUpTime: 700, sampleTime: 100, rounds: pairs });
console.log(JSON.stringify([...times.values()].map((microseconds) => microseconds / 1000)));
