/**
 * `npm run test:native [-- options] [words]` runs the checks whose names contain one of the words, or all of them.
 *   --full             adds the presets, other architectures, ThreadSanitizer and two minutes of fuzzing
 *   --fuzz SECONDS     fuzzes for that long, from a fresh seed
 */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Build, buildLibrary, NATIVE, runTool } from '../../native/cmake.ts';
import { choose } from '../../native/manifest/choose.ts';
import { nativeUnits } from '../../native/manifest/index.ts';
import { requireProgram } from '../../native/toolchain.ts';
import { checkAnswers } from './answers.ts';
import { builds, clang, gcc, source } from './builds.ts';
import { checkLargeConstants } from './constants.ts';
import { buildDriver, type Driver, listBackends, runExchanges } from './driver.ts';
import { checkFrames } from './frames.ts';
import { fuzz } from './fuzz.ts';
import { checkInstalled, checkLinkedCurves } from './installed.ts';

const { values, positionals } = parseArgs({
  options: { full: { type: 'boolean' }, fuzz: { type: 'string' } },
  allowPositionals: true,
});
const fuzzSeconds = values.fuzz === undefined ? (values.full ? 120 : undefined) : Number(values.fuzz);
if (fuzzSeconds !== undefined && !(Number.isInteger(fuzzSeconds) && fuzzSeconds > 0)) {
  throw new Error('--fuzz takes a whole number of seconds.');
}

const qemu = (architecture: string): string => requireProgram('qemu-user', `qemu-${architecture}`);
const defaults = (driver: Driver): string[] =>
  listBackends(driver)
    .filter(({ isDefault }) => isDefault)
    .map(({ name }) => name);

function runProgram(build: Build, name: string, launcher: string[]): string {
  const [program, ...args] = [...launcher, build.program(name, ['-pthread', source(`${name}.c`)])];
  return runTool(program, args);
}

function checkApi(build: Build, launcher: string[] = []): void {
  runProgram(build, 'api', launcher);
}

function checkStack(build: Build, launcher: string[] = []): string {
  const deepest = Number(runProgram(build, 'stack', launcher));
  assert.ok(deepest > 0 && deepest < 32 * 1024, `${deepest} bytes of stack`);
  return `${deepest} bytes`;
}

/** The wipe must reach every frame, whatever a parent project asks of the compiler. */
function checkAsSubdirectory(compiler: string, buildType: string, flags = ''): string {
  const folder = join(NATIVE, 'build', `parent-${basename(compiler)}-${buildType}`);
  const settings = [`-DCMAKE_C_COMPILER=${compiler}`, `-DCMAKE_BUILD_TYPE=${buildType}`, `-DCMAKE_C_FLAGS=${flags}`];
  runTool('cmake', ['-S', source('parent'), '-B', folder, ...settings]);
  runTool('cmake', ['--build', folder, '--parallel', `${availableParallelism()}`]);
  return `${Number(runTool(join(folder, 'stack'), []))} bytes`;
}

function checkUnoptimisedBuildIsRefused(): void {
  const args = [
    '-fsyntax-only',
    '-O0',
    `-I${NATIVE}`,
    `-I${join(NATIVE, 'include')}`,
    join(NATIVE, nativeUnits[0].path),
  ];
  const { status, stderr } = spawnSync(gcc(), args, { encoding: 'utf8' });
  assert.notEqual(status, 0);
  assert.match(stderr, /Compile curvelane with -O2/);
}

/** The library calls nothing that could allocate, and defines no name outside its own prefix. */
function checkSymbols({ library }: Build): void {
  const allowed = /^(curvelane_|mem(cpy|move|set|cmp)$|bcmp$|strcmp$|__stack_chk_|_GLOBAL_OFFSET_TABLE_$|__aarch64_)/;
  const symbols = runTool('nm', ['--extern-only', '--format=just-symbols', library]).split('\n').filter(Boolean);
  assert.ok(symbols.includes('curvelane_x25519'));
  assert.deepEqual(
    symbols.filter((symbol) => !allowed.test(symbol)),
    [],
  );
}

/** The machine code must clear the registers that only AVX-512 has. */
function checkWideRegistersAreCleared({ library }: Build): void {
  const units = runTool('objdump', ['-d', '--no-show-raw-insn', library]).split(/^(?=\S+\.o: +file format)/m);
  const wide = units.filter((unit) => /^\w+-(avx512|ifma)\./.test(unit));
  assert.equal(wide.length, nativeUnits.filter(({ backend }) => backend.cpu && backend.cpu !== 'AVX2').length);
  for (const unit of wide) {
    for (let n = 16; n < 32; n++) assert.match(unit, new RegExp(`vpxord +(%.mm${n}),\\1,\\1`), `register ${n}`);
  }
}

function checkTaint([program, ...args]: string[], report: RegExp): string {
  const backends = new Set(runTool(program, args).trim().split('\n'));
  const planted = spawnSync(program, [...args, 'leak'], { encoding: 'utf8' });
  assert.notEqual(planted.status, 0, 'the planted leak went unseen');
  assert.match(planted.stderr, report);
  return [...backends].join(', ');
}

function checkUnderValgrind(build: Build): string {
  const valgrind = [requireProgram('valgrind', 'valgrind'), '-q', '--error-exitcode=1', '--exit-on-first-error=yes'];
  return checkTaint([...valgrind, build.program('taint', [source('taint.c')])], /depends on uninitialised/);
}

/** An instruction that the emulated CPU lacks would stop the program. */
function checkOnCpu(build: Build, cpu: string, expected: string): string {
  assert.doesNotMatch(runTool('objdump', ['-d', build.library]), /\tv\w*gather/);
  const driver = [qemu('x86_64'), '-cpu', cpu, ...buildDriver(build)];
  assert.deepEqual(defaults(driver), [expected, expected, 'portable']);
  const exchange = { secretKey: new Uint8Array(32) };
  assert.throws(() => runExchanges(driver, 'X25519', 'ifma', [exchange]), /lacks instructions/);
  return checkAnswers(driver, 16, 2);
}

function checkSelfTest(): void {
  const driver = buildDriver(builds.sanitized());
  assert.deepEqual(defaults(driver), ['ifma', 'ifma', 'ifma']);
  const faulty = ['env', 'EMULATED_FAULT=1', ...driver];
  assert.deepEqual(defaults(faulty), ['avx512', 'avx2', 'portable']);
  for (const { name, error } of listBackends(faulty)) {
    assert.equal(error, name === 'ifma' ? 'SELF_TEST_FAILED' : undefined);
  }
}

/** The exchanges invert only numbers that look random. */
function checkInversion(curve: string): string {
  const build = builds.sanitized();
  const program = build.program(`invert-${curve}`, [
    '-O1',
    ...build.kernelFlags(curve, 'portable'),
    source('invert.c'),
  ]);
  return `${Number(runTool(program, []))} numbers`;
}

function checkCrossBuild(triple: string, architecture: string): string {
  const compiler = requireProgram(`gcc-${triple}`, `${triple}-gcc`);
  const build = buildLibrary({ name: triple, compiler, flags: ['-static'] });
  checkApi(build, [qemu(architecture)]);
  const stack = checkStack(build, [qemu(architecture)]);
  return `${checkAnswers([qemu(architecture), ...buildDriver(build)], 2)}; ${stack} of stack`;
}

const checks: Record<string, () => unknown> = {};

for (const name of ['gcc', 'clang']) {
  checks[`${name}: answers`] = () => checkAnswers(buildDriver(builds[name]()));
  checks[`${name}: API`] = () => checkApi(builds[name]());
  checks[`${name}: symbols`] = () => checkSymbols(builds[name]());
  checks[`${name}: a program links only its own curves`] = () => checkLinkedCurves(builds[name]());
  checks[`${name}: stack depth and wiping`] = () => checkStack(builds[name]());
  checks[`${name}: taint under Valgrind`] = () => checkUnderValgrind(builds[name]());
}
checks['gcc: installed, static'] = () => checkInstalled(builds.gcc(), 'static');
checks['gcc: installed, shared'] = () => checkInstalled(builds.gcc(), 'shared');
checks['gcc: call graphs'] = checkFrames;
checks['gcc: a fork while a table is built'] = () => runProgram(builds.gcc(), 'fork', []);
checks['gcc: wiping in a parent project with no build type'] = () => checkAsSubdirectory(gcc(), '');
checks['gcc: no build without optimisation'] = checkUnoptimisedBuildIsRefused;
checks['sanitized: answers'] = () => checkAnswers(buildDriver(builds.sanitized()));
checks['sanitized: API'] = () => checkApi(builds.sanitized());
checks['sanitized: inversion'] = () => ['x25519', 'p521'].map(checkInversion).join(', ');
checks['sanitized: fuzzing'] = () => fuzz(fuzzSeconds);
checks['taint under MemorySanitizer'] = () =>
  checkTaint(
    [builds.tainted().program('taint', ['-DUSE_MEMORY_SANITIZER', source('taint.c')])],
    /use-of-uninitialized/,
  );

if (process.arch === 'x64') {
  checks['gcc: AVX-512 registers'] = () => checkWideRegistersAreCleared(builds.gcc());
  checks['sanitized: a failed self-test'] = checkSelfTest;
  checks['sanitized: large curve constants'] = () => ['avx2', 'avx2-10', 'avx512', 'ifma'].forEach(checkLargeConstants);
  checks['qemu: Nehalem'] = () => checkOnCpu(builds.gcc(), 'Nehalem-v1', 'portable');
  checks['qemu: Haswell'] = () => checkOnCpu(builds.gcc(), 'Haswell-v4', 'avx2');
  checks['qemu: Haswell with XSAVE off'] = () => checkOnCpu(builds.gcc(), 'Haswell-v4,-xsave', 'portable');
}

if (values.full) {
  for (const [name, compiler] of Object.entries({ gcc, clang })) {
    for (const type of ['Debug', 'MinSizeRel', 'RelWithDebInfo']) {
      checks[`${name}: wiping in a parent project's ${type} build`] = () =>
        checkAsSubdirectory(compiler(), type, '-O0 -fno-omit-frame-pointer -fstack-protector-all');
    }
  }
  checks['a change of compiler keeps the settings'] = () => {
    const [, second] = [clang(), gcc()].map((compiler) => buildLibrary({ name: 'switched', compiler, flags: ['-g0'] }));
    assert.match(readFileSync(join(second.folder, 'CMakeCache.txt'), 'utf8'), /^CMAKE_C_FLAGS:STRING=-g0$/m);
  };
  checks['API under ThreadSanitizer'] = () =>
    checkApi(buildLibrary({ name: 'threads', compiler: clang(), flags: ['-fsanitize=thread'] }));
  checks['cross: i686'] = () => checkCrossBuild('i686-linux-gnu', 'i386');
  checks['cross: AArch64'] = () => checkCrossBuild('aarch64-linux-gnu', 'aarch64');
}

if (values.full && process.arch === 'x64') {
  checks['emulated by gcc: answers'] = () => checkAnswers(buildDriver(builds.emulated()), 1, 200);
  checks['qemu: Nehalem, from clang'] = () => checkOnCpu(builds.clang(), 'Nehalem-v1', 'portable');
  checks['qemu: Haswell, from clang'] = () => checkOnCpu(builds.clang(), 'Haswell-v4', 'avx2');
  for (const preset of ['haswell', 'skylake', 'skylake-x']) {
    const cpu = preset === 'haswell' ? 'Haswell-v4' : 'Skylake-Client-v3';
    checks[`preset ${preset}`] = () => checkOnCpu(buildLibrary({ preset, compiler: gcc() }), cpu, 'avx2');
  }
}

for (const name of choose(Object.keys(checks), (each) => each, positionals)) {
  const start = performance.now();
  try {
    const detail = checks[name]();
    console.log(`ok      ${name}${detail ? ` (${detail})` : ''}, ${((performance.now() - start) / 1000).toFixed(1)} s`);
  } catch (error) {
    process.exitCode = 1;
    console.log(`FAILED  ${name}\n${error.message}`);
  }
}
