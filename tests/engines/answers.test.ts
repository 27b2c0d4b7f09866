/** The vectors on every default back end, in the engines that phones have. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { modules } from '../../native/manifest/index.ts';
import { requireProgram } from '../../native/toolchain.ts';
import { openPage } from '../../scripts/browser.ts';
import { v8 } from './engines.ts';

const defaults = modules.filter(({ role }) => role === 'default');
const names = defaults.flatMap(({ schemes, backend }) => schemes.map(({ name }) => `${name} ${backend}`));

const folder = mkdtempSync(join(tmpdir(), 'curvelane-engines-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A script that passes the answers, as JSON, to the given function. */
function script(report) {
  const outfile = join(folder, 'answers.js');
  const contents = `import { answers } from './answers.js';
    (${report})(JSON.stringify(answers(${JSON.stringify(names)})));`;
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  buildSync({ stdin: { contents, resolveDir }, bundle: true, outfile });
  return outfile;
}

const inShell = () =>
  JSON.parse(execFileSync(requireProgram('libjavascriptcoregtk-4.0-bin', 'jsc'), [script('print')]));
const inNode = async (engine) => JSON.parse((await engine.run([script('console.log')])).stdout);

function inPage() {
  script("(body) => fetch('/result', { method: 'POST', body })");
  return openPage('WebKit', { root: folder, html: '<!doctype html><script src="/answers.js"></script>' });
}

// An engine that gains one of these fails here, so that its new default back end is noticed and documented.
test.each([
  { name: 'jsc', run: inShell, lacks: ['fma', 'wide'] },
  { name: 'a page in WebKitGTK', run: inPage, lacks: ['fma', 'wide'] },
  { name: v8.arm64.name, run: () => inNode(v8.arm64), lacks: ['wide'] },
  { name: v8.arm.name, run: () => inNode(v8.arm), lacks: ['fma', 'wide'] },
])('$name is right on every default back end but $lacks, which it refuses', async ({ run, lacks }) => {
  const answers = Object.entries(await run());
  expect(answers).toHaveLength(names.length + defaults.filter(({ schemes }) => schemes.length === 0).length);
  expect(answers).toEqual(
    answers.map(([name]) => [name, lacks.includes(name.split(' ').at(-1)) ? 'unsupported' : true]),
  );
});
