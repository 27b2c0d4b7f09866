import { expect, test } from 'vitest';
import { exportOf, schemes, subpathOf } from '../../native/manifest/index.ts';
import { bundle } from '../../scripts/bundle.ts';

const LIMITS = { x25519: 23_000, ed25519: 32_000 };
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
