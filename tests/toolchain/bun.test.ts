import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { bunPath } from '../packaging/tools.ts';

// Bun has wide arithmetic, and stack frames of other sizes than V8's. Its test runner stands in for Vitest.
test.each([
  ['tests/exchange/backends.test.ts', 'on wide', 18],
  ['tests/signatures/backends.test.ts', 'on wide', 12],
  ['tests/group/backends.test.ts', 'on wide', 40],
  ['tests/toolchain/nonces.test.ts', '-wide', 1],
  ['tests/modules/constant-time.test.ts', '-wide', 3],
  ['tests/guards/stack.test.ts', 'a full stack', 8],
  ['tests/toolchain/checked.test.ts', '-wide', 18],
])('%s passes in Bun, for "%s"', (file, filter, atLeast) => {
  const args = ['test', `./${file}`, `--test-name-pattern=${filter}`, '--timeout=300000'];
  const { status, stderr } = spawnSync(bunPath(), args, { encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } });
  expect(status, stderr).toBe(0);
  expect(Number(stderr.match(/(\d+) pass/)[1])).toBeGreaterThanOrEqual(atLeast);
});
