/** `npm run bench:js [-- --write]`: curvelane/js beside noble, in engines that compile and in those that only interpret. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { node26, requireProgram } from '../../native/toolchain.ts';
import { hermesPath, TOOLS } from '../../tests/packaging/tools.ts';
import { figure, markdown, ratio, writeTables } from '../markdown.ts';
import { jobs } from './contest.ts';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const FOLDER = join(HERE, '../../build/bench');

const { values: flags } = parseArgs({ options: { write: { type: 'boolean' } } });

// Each prints the microseconds of the contenders, in their order.
const IN_NODE = `import { measure } from '../measure.ts';
  measure(contenders()).then((times) => console.log(JSON.stringify([...times.values()])));`;
const IN_BARE_ENGINE = `import { bareMeasure } from './bare-measure.ts';
  print(JSON.stringify(bareMeasure(contenders())));`;

// noble makes a TextEncoder as it loads, for strings that are all ASCII.
const BANNER = `globalThis.TextEncoder = globalThis.TextEncoder || function () {
  this.encode = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
};`;

function bundled(script: string): string {
  const stdin = { contents: `import { contenders } from './contest.ts'; ${script}`, resolveDir: HERE };
  return buildSync({ stdin, banner: { js: BANNER }, bundle: true, write: false }).outputFiles[0].text;
}

/** Hermes takes only what React Native's Babel preset makes. */
function forHermes(source: string): string {
  const presets = [join(TOOLS, 'node_modules/@react-native/babel-preset')].map((path) => [
    path,
    { enableBabelRuntime: false },
  ]);
  return createRequire(TOOLS)('@babel/core').transformSync(source, { presets, filename: 'contest.js', compact: true })
    .code;
}

function run(program: string, args: string[], source: string): number[] {
  const file = join(FOLDER, 'contest.js');
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, source);
  return JSON.parse(execFileSync(program, [...args, file], { encoding: 'utf8' }));
}

const jsc = requireProgram('libjavascriptcoregtk-4.0-bin', 'jsc');
const results = {
  'Node 26': run(node26(), [], bundled(IN_NODE)),
  'Hermes 0.12': run(hermesPath(), ['-O', '-w'], forHermes(bundled(IN_BARE_ENGINE))),
  'JavaScriptCore without its JIT': run(jsc, ['--useJIT=false'], bundled(IN_BARE_ENGINE)),
};
const cell = (ours: number, theirs: number): string => `${figure(ours / 1000)} ms (${ratio(theirs / ours)})`;
const rows = Object.keys(jobs()).map((job, i) => [
  job,
  ...Object.values(results).map((times) => cell(times[2 * i], times[2 * i + 1])),
]);
const js = [['Time, and speed over noble', ...Object.keys(results)], ...rows];
console.log(markdown(js));
if (flags.write) writeTables('docs/runtimes.md', { js });
