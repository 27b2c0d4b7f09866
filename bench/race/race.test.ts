/** The benchmark's checks and bookkeeping. Nothing here depends on how long anything takes. */
import { expect, test } from 'vitest';
import { ed25519, x25519 } from '../../ts/index.ts';
import { timeDuels } from './duel.ts';
import { entrantsOf, OURS } from './entrants.ts';
import { LIBRARIES } from './libraries.ts';
import { nodeCrypto } from './node-crypto.ts';
import { exchanging } from './peer.ts';
import { PLATFORM } from './race.ts';
import { SCHEMES } from './schemes.ts';
import { duelTable, tablesOf } from './tables.ts';
import { webCrypto } from './web-crypto.ts';

test('noble has every scheme, and no peer names one that we lack', () => {
  const names = Object.values(SCHEMES).map(({ name }) => name);
  const theirs = [nodeCrypto, webCrypto, ...Object.values(LIBRARIES)].flatMap(Object.keys);
  expect(new Set(Object.keys(LIBRARIES.noble))).toEqual(new Set(names));
  expect(new Set(theirs)).toEqual(new Set(names));
});

test('a peer with a wrong answer stops the race', async () => {
  const faulty = { X25519: exchanging((secretKey) => secretKey) };
  await expect(entrantsOf(x25519, { faulty })).rejects.toThrow('X25519 shared secret, by faulty: the answer is wrong');
});

test('a peer enters only its own jobs, and verifies under another key each time', async () => {
  const Ed25519 = ({ publicKey }) => ({ verify: () => keys.add(publicKey).has(publicKey) });
  const keys = new Set();
  const entrants = await entrantsOf(ed25519, { spy: { Ed25519 } });
  const theirs = entrants.filter(({ who }) => who === 'spy');
  expect(theirs.map(({ job }) => job)).toEqual(['verify']);
  for (let i = 0; i < 10; i++) theirs[0].run();
  expect(keys.size).toBe(10);
});

test("half a peer's time is twice its speed, and a batch is set against the platform's single call", () => {
  const results = [
    ['shared secret', OURS, 10],
    ['batch', OURS, 5],
    ['shared secret', PLATFORM, 20],
    ['shared secret', 'noble', 300],
  ].map(([job, who, microseconds]) => ({ scheme: 'X448', job, who, microseconds }));
  const { all, manual } = tablesOf({ Engine: { backends: { X448: 'fma' }, results } });
  const { platform, noble } = all;
  expect(manual.platform.slice(1)).toEqual([['X448 shared secret', '10.0', '2.00x']]);
  expect(platform).toEqual([
    ['Speed over the platform', 'Engine'],
    ['X448 shared secret', '2.00x'],
    ['X448 batch', '4.00x'],
  ]);
  expect(noble.slice(1)).toEqual([['X448 shared secret', '30.0x']]);
});

test.each([
  ['other bytes for a later input', [Uint8Array.of(1), Uint8Array.of(2)], [Uint8Array.of(1), Uint8Array.of(3)]],
  ['a verification that both fail', [false], [false]],
  ['no answer from either', [null], [null]],
])('a duel stops at %s', async (_, ...answers) => {
  const [ours, faulty] = answers.map((list) => list.map((answer) => () => answer));
  await expect(timeDuels([{ name: 'job', ours, peers: { faulty } }], {})).rejects.toThrow('we and faulty disagree');
});

test("a duel's row has our time and our speed over each peer, with a dash where one did not run", () => {
  const table = duelTable({
    Server: { sign: { [OURS]: 10, addon: 15, tiny: 50 }, sum: { [OURS]: 2000 } },
    Browser: { sign: { [OURS]: 20, tiny: 50 }, sum: { [OURS]: 3000 } },
  });
  expect(table.slice(1)).toEqual([
    ['sign', '10.0', 'addon/tiny', '1.50x/5.00x', '-/2.50x'],
    ['sum', '2,000', '', '', ''],
  ]);
});
