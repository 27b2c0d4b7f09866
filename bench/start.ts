/** `npm start`: each scheme's main job, checked against node:crypto and timed beside it and noble. */
import { schemes } from '../native/manifest/index.ts';
import { figure, ratio } from './markdown.ts';
import { measure } from './measure.ts';
import { nodeCrypto } from './race/node-crypto.ts';
import { noble } from './race/peers.ts';
import { checked, entriesOf, schemeNamed } from './race/race.ts';

const SECONDS = 7;
const ROUNDS = 10;

const PEERS = { 'node:crypto': nodeCrypto, noble };

console.log(
  `curvelane on Node ${process.versions.node}: microseconds for one operation, and our speed over each peer\n`,
);
for (const { name, kind } of schemes) {
  const scheme = schemeNamed(name);
  const job = kind === 'exchange' ? 'shared secret' : 'verify';
  // Every answer is checked, signatures both ways, and then the main job alone is timed.
  const contenders = (await checked(scheme, await entriesOf(scheme, PEERS))).filter(
    (each) => each.name.split(':')[0] === job,
  );
  const share = (1000 * SECONDS) / schemes.length / contenders.length;
  const times = await measure(contenders, { warmUpTime: share / 2, rounds: ROUNDS, roundTime: share / 2 / ROUNDS });

  const [[, ours], ...others] = times;
  const peers = others.map(([label, time]) => ({ who: label.slice(`${job}: `.length), time }));
  const comparisons = peers.map(({ who, time }) => `${who} ${figure(time)} (${ratio(time / ours)})`);
  console.log(`${name} ${job}, on ${scheme.backend}: agrees with ${peers.map(({ who }) => who).join(' and ')}`);
  console.log(`    curvelane ${figure(ours)}, ${comparisons.join(', ')}`);
}
console.log('\nnode:crypto has no E-521. `npm run bench` measures more, and `npm run demo` races in a browser.');
