/** `npm run bench:js [-- --write]`: curvelane/js beside noble, in engines that compile and in those that only interpret. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { node26, requireProgram } from '../../native/toolchain.ts';
import { hermesPath, TOOLS } from '../../tests/packaging/tools.ts';
import { figure, markdown, ratio, writeTables } from '../markdown.ts';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const FOLDER = join(HERE, '../../build/bench');

const contents = `import { contest } from './contest.ts';
  (globalThis.print ?? console.log)(JSON.stringify(contest()));`;
// noble makes a TextEncoder as it loads, for strings that are all ASCII.
const banner = `globalThis.TextEncoder = globalThis.TextEncoder || function () {
  this.encode = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
};`;
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: HERE },
  banner: { js: banner },
  bundle: true,
  write: false,
}).outputFiles;

/** Hermes takes only what React Native's Babel preset makes. */
function forHermes(source: string): string {
  const presets = [join(TOOLS, 'node_modules/@react-native/babel-preset')].map((path) => [
    path,
    { enableBabelRuntime: false },
  ]);
  return createRequire(TOOLS)('@babel/core').transformSync(source, { presets, filename: 'contest.js', compact: true })
    .code;
}

function run(program: string, flags: string[], source: string): Record<string, number[]> {
  const file = join(FOLDER, 'contest.js');
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, source);
  return JSON.parse(execFileSync(program, [...flags, file], { encoding: 'utf8' }));
}

const results = {
  'Node 26': run(node26(), [], text),
  'Hermes 0.12': run(hermesPath(), ['-O', '-w'], forHermes(text)),
  'JavaScriptCore without its JIT': run(
    requireProgram('libjavascriptcoregtk-4.0-bin', 'jsc'),
    ['--useJIT=false'],
    text,
  ),
};
const cell = ([ours, theirs]: number[]): string => `${figure(ours / 1000)} ms (${ratio(theirs / ours)})`;
const js = [
  ['Time, and speed over noble', ...Object.keys(results)],
  ...Object.keys(results['Node 26']).map((name) => [name, ...Object.values(results).map((each) => cell(each[name]))]),
];
console.log(markdown(js));
if (process.argv.includes('--write')) writeTables('docs/runtimes.md', { js });
