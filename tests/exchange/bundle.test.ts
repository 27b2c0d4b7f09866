import { expect, test } from 'vitest';
import { curves, schemes } from '../../native/manifest/index.ts';
import { bundle, curvesIn } from '../../scripts/bundle.ts';
import { inFreshProcess } from '../support/process.ts';

const LIMITS = { x25519: 30_000, e521: 30_000, p521: 62_000, secp256k1: 55_000 };

test.each(curves.map((curve) => [curve.name, LIMITS[curve.id] ?? 45_000, curve]))(
  'an app that imports every scheme on %s gets its modules once and no others, in %i bytes gzipped',
  async (_, limit, curve) => {
    const names = schemes.filter((scheme) => scheme.curve === curve).map(({ exported }) => exported);
    const { gzipped, files } = await bundle(names.join(), 'curvelane');
    expect(gzipped).toBeLessThanOrEqual(limit);
    expect(curvesIn(files)).toEqual([curve.id]);
  },
);

test.each([
  ['x25519', 10_300],
  ['x25519, ed25519', 27_000],
  ['secp256k1, ecdsaSecp256k1, schnorr', 27_000],
])('under the condition curvelane-compact, %s takes at most %i bytes gzipped', async (names, limit) => {
  expect((await bundle(names, 'curvelane', ['curvelane-compact'])).gzipped).toBeLessThanOrEqual(limit);
});

test.each(["await import('curvelane')", "createRequire(process.cwd() + '/')('curvelane')"])(
  'under that condition, %s gives every scheme on hybrid',
  (loading) => {
    const script = `import { createRequire } from 'node:module';
      const schemes = Object.values(${loading}).filter(({ keygen }) => keygen);
      console.log(JSON.stringify(schemes.map(({ backend }) => backend)));`;
    const flags = [
      ...process.execArgv.filter((flag) => flag.includes('relaxed-simd')),
      '--conditions=curvelane-compact',
    ];
    expect(inFreshProcess(script, flags)).toEqual(schemes.map(() => 'hybrid'));
  },
);
