/** One app of real packages, with its many copies of noble, gives the same output with curvelane as without it. */
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, it } from 'vitest';
import { node26 } from '../../native/toolchain.ts';
import { openPage } from '../../scripts/browser.ts';
import { BUNDLERS } from './bundlers.ts';
import { createProject } from './flows/project.ts';
import { run } from './install.ts';
import { node22, TOOLS } from './tools.ts';

const root = join(inject('scratch'), 'flows');
const reportOf = async (node, flags = []) => JSON.parse(await run(root, node, [...flags, 'src/index.js']));

/** Sui tries all four recovery ids, and two of them are errors, which are noble's to throw. */
const FALLS_THROUGH = { 'a Sui passkey': 2 };

let expected;

beforeAll(async () => {
  createProject(root, join(inject('app'), 'node_modules/curvelane'));
  const stock = Object.entries(await reportOf(node26()));
  // Without being set up, curvelane works only for the one flow that imports its KEM.
  expect(stock.filter(([, { wasm }]) => wasm > 0).map(([name]) => name)).toEqual(['ts-mls']);
  const spedUp = stock.map(([name, { output, wasm }]) => [
    name,
    { output, wasm: expect.toSatisfy((calls) => calls > wasm), noble: FALLS_THROUGH[name] ?? 0 },
  ]);
  expected = Object.fromEntries(spedUp);
});

it.each([
  { name: 'Node 22', node: node22 },
  { name: 'Node 26', node: node26 },
])('under $name, with curvelane/register', async ({ node }) => {
  expect(await reportOf(node(), ['--import', 'curvelane/register'])).toEqual(expected);
});

it.each(['Vite', 'webpack', 'esbuild'])('in Chromium, built by %s with curvelane/plugin', async (bundler) => {
  const out = join(root, bundler);
  await BUNDLERS[bundler]({ root, entry: 'src/index.js', out });
  copyFileSync(join(TOOLS, 'app/pages/errors.js'), join(out, 'errors.js'));
  const html = '<!doctype html><meta charset="utf-8"><script src="/errors.js" data-page="/main.js"></script>';
  expect(await openPage('Chromium', { root: out, html, timeoutMs: 90_000 })).toEqual(expected);
});
