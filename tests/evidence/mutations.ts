/**
 * Breaks the library on purpose, in a scratch copy, and requires a test to fail each time.
 * Usage: npm run test:mutations [-- part of a mutation's name]
 */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { toolchainEnvironment } from '../../scripts/toolchain.ts';

const vectors = (backend) => ['tests/exchange/backends.test.ts', '-t', backend];
const traces = (module) => ['tests/modules/constant-time.test.ts', '-t', module];
const toolchain = (file, filter) => ['--config', 'tests/toolchain/vitest.config.ts', file, '-t', filter];

const MUTATIONS = [
  {
    name: 'a carry in a formula',
    file: 'native/group/jacobian_mixed.h',
    from: 'fe_make_room(&s, 4);',
    tests: toolchain('checked', 'p521-scalar'),
  },
  {
    name: 'the last carry of a kernel',
    file: 'native/generated/kernels/p25519_9x29.gen.h',
    from: /(r\[8\] = )limb8_2/,
    to: '$1limb8_2 + (carry8_2 << 23)',
    tests: toolchain('kernels', 'p25519_9x29'),
  },
  {
    name: 'the final reduction below p',
    file: 'native/field/field.h',
    from: '    fe_reduce_words(words);',
    to: '    (void)fe_reduce_words;',
    module: 'x25519-hybrid',
    tests: vectors('X25519 on hybrid'),
  },
  {
    name: 'the small-order check of X25519',
    file: 'native/protocol/xdh.h',
    from: 'bytes_are_zero(jobs[i].point, FE_BYTES)',
    to: '0',
    module: 'x25519-hybrid',
    tests: vectors('X25519 on hybrid'),
  },
  {
    name: "the guard against a zero in a batch's inversion",
    file: 'native/field/invert.h',
    from: 'was_zero[i] = fe_is_zero(&elements[i]);',
    to: 'was_zero[i] = 0;',
    module: 'x25519-hybrid',
    tests: vectors('X25519 on hybrid'),
  },
  {
    name: 'the curve check of P-521',
    file: 'native/protocol/ecdh_sec1.h',
    from: 'STATUS_OK : STATUS_OFF_CURVE',
    to: 'STATUS_OK : STATUS_OK',
    module: 'p521-hybrid',
    tests: vectors('P-521 on hybrid'),
  },
  {
    name: 'the range check of P-521 coordinates',
    file: 'native/protocol/ecdh_sec1.h',
    from: 'return fe_from_bytes(r, little_endian);',
    to: 'return fe_from_bytes(r, little_endian) | 1;',
    module: 'p521-hybrid',
    tests: vectors('P-521 on hybrid'),
  },
  {
    name: 'the addition of equal points',
    file: 'native/group/windows.h',
    from: 'pass == 0 && has_top_digit',
    to: 'pass < 0 && has_top_digit',
    module: 'p521-hybrid',
    tests: vectors('P-521 on hybrid'),
  },
  {
    name: 'the small-order check of E-521',
    file: 'native/protocol/ecdh_edwards.h',
    from: ' || fe_is_zero(&y)',
    module: 'e521-hybrid',
    tests: vectors('E-521 on hybrid'),
  },
  {
    name: "the fusing probe in the ladder's loop",
    file: 'native/group/ladder_pair.h',
    from: 'fusing_probe();',
    module: 'x25519-fma',
    tests: ['tests/modules/fusing.test.ts', '-t', 'x25519-fma'],
  },
  {
    name: 'the fusing verdict after a call',
    file: 'ts/internal/runner.ts',
    from: 'if (instance.exports.trusted()) return result;',
    to: 'return result;',
    tests: ['tests/modules/fusing.test.ts', '-t', 'x25519-fma'],
  },
  {
    name: 'the wipe of the stack',
    file: 'ts/internal/runner.ts',
    from: 'instance.stack.fill(0);',
    tests: traces('x25519-hybrid'),
  },
  {
    name: 'the wipe of the buffer',
    file: 'ts/internal/runner.ts',
    from: 'instance.buffer.fill(0);',
    tests: traces('x25519-hybrid'),
  },
  {
    name: 'the opacity of masks',
    file: 'native/base/mask.h',
    from: 'static const volatile uint64_t zero',
    to: 'static const uint64_t zero',
    module: 'x25519-hybrid',
    tests: traces('x25519-hybrid'),
  },
];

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

  for (const mutation of MUTATIONS.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
    const caught = isCaught(mutation);
    console.log(`${caught ? 'caught  ' : 'SURVIVED'}  dropping ${mutation.name}`);
    if (!caught) process.exitCode = 1;
  }
} finally {
  rmSync(copy, { recursive: true });
}
