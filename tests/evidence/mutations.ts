/**
 * Breaks the library on purpose, in a scratch copy, and requires a test to fail each time.
 * Usage: npm run test:mutations [-- parts of mutations' names]
 */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { choose } from '../../native/manifest/choose.ts';
import { toolchainEnvironment } from '../../native/toolchain.ts';
import { MUTATIONS } from './mutation-list.ts';

const chosen = choose(MUTATIONS, ({ name }) => name, parseArgs({ allowPositionals: true }).positionals);

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const copy = mkdtempSync(join(tmpdir(), 'curvelane-mutant-'));
const run = (...args) => execFileSync('npx', args, { cwd: copy, stdio: ['ignore', 'ignore', 'inherit'] });

/** How many tests passed and failed. A build error or a crash counts as neither. */
function outcome(tests) {
  const outputFile = join(copy, 'report.json');
  rmSync(outputFile, { force: true });
  spawnSync('npx', ['vitest', 'run', '--reporter=json', `--outputFile=${outputFile}`, ...tests], { cwd: copy });
  const { numPassedTests, numFailedTests } = JSON.parse(readFileSync(outputFile, 'utf8'));
  return { passed: numPassedTests, failed: numFailedTests };
}

const passing = new Set();

function isCaught({ file, from, to = '', module, tests }) {
  if (!passing.has(tests.join())) {
    const { passed, failed } = outcome(tests);
    if (passed === 0 || failed > 0) throw new Error(`${tests.join(' ')} must pass before any mutation`);
    passing.add(tests.join());
  }

  const original = readFileSync(join(copy, file), 'utf8');
  const mutated = original.replace(from, to);
  if (mutated === original) throw new Error(`${file} no longer holds ${from}`);
  writeFileSync(join(copy, file), mutated);
  if (module) {
    run('tsx', 'wasm/build.ts', module);
    run('tsx', 'scripts/embed/main.ts');
  }
  const { failed } = outcome(tests);
  for (const path of [file, 'wasm/bin', 'ts/generated'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  return failed > 0;
}

try {
  toolchainEnvironment();
  const files = execFileSync('git', ['ls-files', '-co', '--exclude-standard'], { cwd: ROOT, encoding: 'utf8' });
  for (const path of [...files.trim().split('\n'), 'ts'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  for (const path of ['node_modules', '.toolchain']) symlinkSync(join(ROOT, path), join(copy, path));

  for (const mutation of chosen) {
    const caught = isCaught(mutation);
    console.log(`${caught ? 'caught  ' : 'SURVIVED'}  dropping ${mutation.name}`);
    if (!caught) process.exitCode = 1;
  }
} finally {
  rmSync(copy, { recursive: true });
}
