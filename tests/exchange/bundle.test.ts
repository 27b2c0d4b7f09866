import { expect, test } from 'vitest';
import { bundle } from '../../scripts/bundle.ts';

test.each([
  ['x25519', 23_000],
  ['p521', 32_000],
  ['e521', 32_000],
  ['ed25519', 32_000],
])('an app that imports only %s gets no other curve or entry point, in %i bytes gzipped', async (name, limit) => {
  const { gzipped, files } = await bundle(name, 'curvelane');
  expect(gzipped).toBeLessThanOrEqual(limit);
  const others = files.filter((file) => !file.includes('/internal/') && file !== '<stdin>');
  expect(others).toEqual([`dist/esm/${name}.js`]);
});
