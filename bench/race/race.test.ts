/** The benchmark's checks and bookkeeping. Nothing here depends on how long anything takes. */
import { expect, test } from 'vitest';
import { p521, x25519 } from '../../ts/index.ts';
import { measure } from '../measure.ts';
import { BASE_TABLE_RUNS } from './contests.ts';
import { packageAt } from './release.ts';
import { rematch } from './rematch.ts';
import { releaseTable } from './tables.ts';

const timing = { rounds: 1, roundTime: 0, warmUpTime: 0 };

test('a contender has its warm-up runs, however short the warm-up', async () => {
  let runs = 0;
  await measure([{ name: 'count', run: () => runs++, warmUpRuns: 500_000 }], { rounds: 0, warmUpTime: 0 });
  expect(runs).toBeGreaterThanOrEqual(500_000);
});

test('the rematch times three jobs on both sides, after enough public keys for the larger table', async () => {
  let publicKeys = 0;
  const getPublicKey = (secretKey) => {
    publicKeys++;
    return p521.getPublicKey(secretKey);
  };
  const report = await rematch({ p521: { ...p521, getPublicKey } }, { p521 }, { exports: ['p521'], timing });
  expect(Object.keys(report['P-521'].times)).toEqual(
    ['shared secret', 'public key', 'batch'].flatMap((job) => [job, `${job}: release`]),
  );
  expect(publicKeys).toBeGreaterThan(BASE_TABLE_RUNS);
});

test('the rematch refuses a version whose batch has one wrong answer', async () => {
  const getSharedSecrets = (secretKey, peers) => x25519.getSharedSecrets(secretKey, peers).with(-1, secretKey);
  const race = rematch({ x25519: { ...x25519, getSharedSecrets } }, { x25519 }, { exports: ['x25519'], timing });
  await expect(race).rejects.toThrow("X25519/batch: the answer is not the release's");
});

test("half the release's time is shown as twice its speed", () => {
  const reports = { Engine: { X25519: { backend: 'fma', times: { batch: 10, 'batch: release': 20 } } } };
  expect(releaseTable('Speed', reports)).toEqual([
    ['Speed', 'Engine'],
    ['X25519 batch', '2.00x'],
  ]);
});

test('a commit that is not in the history is named, with the remedy', () => {
  expect(() => packageAt('0000000')).toThrow(/commit 0000000.*git fetch --unshallow/);
});
