// Times one flow in each of the bundles that it is given. bench/flows.ts builds it, and supplies the stopwatch.
import { measure } from 'stopwatch';

/** Milliseconds of CPU time on all threads. */
function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const contenders = [];
for (const path of process.argv.slice(2)) {
  const { default: run } = await import(path);
  contenders.push({ name: path, run, async: true });
}
const times = await measure(contenders, { now: cpuTime, warmUpTime: 1500, sampleTime: 100, rounds: 15 });
console.log(JSON.stringify([...times.values()].map((microseconds) => microseconds / 1000)));
