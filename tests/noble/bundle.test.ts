import { expect, test } from 'vitest';
import { bundle, curvesIn } from '../../scripts/bundle.ts';

test.each([
  ['x25519', 'x25519', 'x25519'],
  ['ed25519', 'ed25519', 'ed25519'],
  ['p256', 'p256', 'p256, ecdsaP256'],
  ['schnorr', 'secp256k1', 'secp256k1, ecdsaSecp256k1, schnorr'],
])('%s brings only its own curve into a bundle', async (name, curve, schemes) => {
  const { gzipped, files } = await bundle(name, 'curvelane/noble');
  expect(curvesIn(files)).toEqual([curve]);
  expect(gzipped).toBeLessThan((await bundle(schemes, 'curvelane')).gzipped + 4000);
});
