import { expect, test } from 'vitest';
import { exportOf, schemes, subpathOf } from '../../native/manifest/index.ts';
import { bundle } from '../../scripts/bundle.ts';
import { inFreshProcess } from '../support/process.ts';

const LIMITS = { x25519: 23_000, p521: 34_500, ed25519: 32_000 };
const limitOf = ({ id, kind }) => LIMITS[id] ?? { exchange: 30_000, signature: 45_000 }[kind];

test.each(schemes.map((scheme) => [exportOf(scheme), limitOf(scheme), subpathOf(scheme)]))(
  'an app that imports only %s gets no other curve or entry point, in %i bytes gzipped',
  async (name, limit, subpath) => {
    const { gzipped, files } = await bundle(name, 'curvelane');
    expect(gzipped).toBeLessThanOrEqual(limit);
    const others = files.filter((file) => !file.includes('/internal/') && file !== '<stdin>');
    expect(others).toEqual([`dist/esm/${subpath}.js`]);
  },
);

test.each([
  ['x25519', 10_300],
  ['x25519, ed25519', 24_000],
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
