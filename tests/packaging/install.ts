/** Installs the package as a user would: outside the checkout, on a machine with no C toolchain. */
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { findOnPath } from '../../native/toolchain.ts';
import { entryPoints } from '../../scripts/entry-points.ts';
import { vectors } from '../support/curves.ts';
import { TOOLS } from './tools.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const SPIES = join(ROOT, 'tests/register/spies.js');

/** The entry points that React Native can use. */
export const nativeEntries = entryPoints.filter(({ conditions }) => conditions['react-native']);

/** Runs a program to its end and returns what it printed. A failure shows all of its output. */
export async function run(cwd, program, args, env = {}) {
  const options = { cwd, env: { ...process.env, NODE_ENV: undefined, NO_COLOR: '1', ...env }, maxBuffer: 2 ** 26 };
  try {
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** A PATH with nothing on it but Node, npm, git and what their shell scripts call. */
export function barePath(folder) {
  mkdirSync(folder);
  for (const program of ['node', 'npm', 'git', 'sh', 'basename', 'sed', 'uname'])
    symlinkSync(findOnPath(program), join(folder, program));
  return folder;
}

/** A module whose default export maps each specifier to what it exports, with `sourceOf` saying where that is. */
function entriesModule(entries, sourceOf = ({ specifier }) => specifier) {
  const imports = entries.map((entry, i) => `import * as entry${i} from '${sourceOf(entry)}';\n`);
  return `${imports.join('')}export default { ${entries.map(({ specifier }, i) => `'${specifier}': entry${i}`)} };\n`;
}

/** Makes a project of the files in app/, adds those that follow from the exports map, and installs `source` in it. */
export async function createApp(folder, source, flags = []) {
  cpSync(join(TOOLS, 'app'), folder, { recursive: true });
  const required = entryPoints.map(({ specifier }) => `'${specifier}': require('${specifier}')`);
  const files = {
    'package.json': JSON.stringify({ name: 'app', private: true, type: 'module' }),
    'vectors.js': `export default ${JSON.stringify(vectors('ecdh'))};\n`,
    'entries.js': entriesModule(entryPoints),
    'entries.cjs': `module.exports = { ${required} };\n`,
    'entries-native.js': entriesModule(nativeEntries),
    'entries-by-url.js': entriesModule(
      entryPoints,
      ({ file, conditions }) => `./node_modules/curvelane/dist/${conditions.import}/${file}.js`,
    ),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  await run(folder, 'npm', ['install', '--no-audit', '--no-fund', ...flags, source], {
    PATH: barePath(join(folder, 'bin')),
  });
}
