import { expect, test } from 'vitest';
import { schemes } from '../../native/manifest/index.ts';
import { bundle } from '../../scripts/bundle.ts';

test.each(['ristretto255', 'secp256k1', 'p256'])('%s with its scalars takes at most 65 KB gzipped', async (name) => {
  expect((await bundle(name, 'curvelane/group')).gzipped).toBeLessThanOrEqual(65_000);
});

test('an app that imports every scheme gets nothing of the groups or the fields', async () => {
  const { files } = await bundle(schemes.map(({ exported }) => exported).join(), 'curvelane');
  expect(files.filter((file) => !/(index|ecdsa|core|curve-\w+)\.js$|stdin/.test(file))).toEqual([]);
});
