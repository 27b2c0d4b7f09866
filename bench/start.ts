/** `npm start`: each scheme's main job, checked against node:crypto and timed beside it and noble. */
import { figure, ratio } from './markdown.ts';
import { measure } from './measure.ts';
import { entrantsOf } from './race/entrants.ts';
import { LIBRARIES } from './race/libraries.ts';
import { nodeCrypto } from './race/node-crypto.ts';
import { SCHEMES } from './race/schemes.ts';

const SECONDS = 7;
const ROUNDS = 10;

const PEERS = { 'node:crypto': nodeCrypto, noble: LIBRARIES.noble };
const schemes = Object.values(SCHEMES);

console.log(
  `curvelane on Node ${process.versions.node}: microseconds for one operation, and our speed over each peer\n`,
);
for (const scheme of schemes) {
  const job = 'verify' in scheme ? 'verify' : 'shared secret';
  // Every answer is checked, signatures both ways, and then the main job alone is timed.
  const entrants = (await entrantsOf(scheme, PEERS)).filter((each) => each.job === job);
  const share = (1000 * SECONDS) / schemes.length / entrants.length;
  const times = await measure(entrants, { warmUpTime: share / 2, rounds: ROUNDS, roundTime: share / 2 / ROUNDS });

  const [ours, ...theirs] = times.values();
  const peers = entrants.slice(1).map(({ who }) => who);
  const comparisons = peers.map((who, i) => `${who} ${figure(theirs[i])} (${ratio(theirs[i] / ours)})`);
  console.log(`${scheme.name} ${job}, on ${scheme.backend}: agrees with ${peers.join(' and ')}`);
  console.log(`    curvelane ${figure(ours)}, ${comparisons.join(', ')}`);
}
console.log('\nnode:crypto has no E-521, Ed25519ph or Schnorr.');
console.log('`npm run bench` measures more, and `npm run demo` races in a browser.');
