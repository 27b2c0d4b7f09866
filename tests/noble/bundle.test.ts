import { expect, test } from 'vitest';
import { bundle } from '../../scripts/bundle.ts';

const sizeOf = async (name, specifier) => (await bundle(name, specifier)).gzipped;

test.each([
  ['x25519', []],
  ['ed25519', []],
  ['p256', ['ecdsaP256']],
])('%s brings only its own modules into a bundle', async (name, others) => {
  const parts = await Promise.all([name, ...others].map((each) => sizeOf(each, 'curvelane')));
  expect(await sizeOf(name, 'curvelane/noble')).toBeLessThan(parts.reduce((sum, size) => sum + size) + 3000);
});
