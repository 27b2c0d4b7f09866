/** The library as a C programmer meets it: installed, found by the usual tools, and linked into a small program. */
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Build, NATIVE, runTool } from '../../native/cmake.ts';
import { requireProgram } from '../../native/toolchain.ts';
import { source } from './builds.ts';

const read = (path: string): string => readFileSync(source(path), 'utf8');
const { version }: { version: string } = JSON.parse(read('../../package.json'));

/** The first block of that language in the manual. */
function fromManual(language: string): string {
  return read('../../docs/native.md').match(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 's'))[1];
}

function symbolsOf(file: string, ...options: string[]): string[] {
  return runTool('nm', [...options, '--defined-only', '--format=just-symbols', file])
    .split('\n')
    .filter(Boolean);
}

/** Both kinds are made of the same objects, so this only links. The prefix is then moved, as a packager moves it. */
function install(build: Build, isShared: boolean, prefix: string): void {
  const relink = (shared: boolean): void => {
    runTool('cmake', [`-DBUILD_SHARED_LIBS=${shared}`, build.folder]);
    runTool('cmake', ['--build', build.folder]);
  };
  try {
    if (isShared) relink(true);
    runTool('cmake', ['--install', build.folder, '--prefix', `${prefix}-staged`]);
    renameSync(`${prefix}-staged`, prefix);
  } finally {
    if (isShared) relink(false);
  }
}

function checkExports(library: string): void {
  const header = readFileSync(join(NATIVE, 'include/curvelane.h'), 'utf8');
  assert.deepEqual(symbolsOf(library, '--dynamic').sort(), header.match(/curvelane_\w+(?=\()/g).sort());
}

export function checkInstalled(build: Build, kind: 'static' | 'shared'): void {
  const folder = mkdtempSync(join(tmpdir(), 'curvelane-'));
  const at = (path: string): string => join(folder, path);
  const pkgConfig = (...args: string[]): string[] => {
    const program = requireProgram('pkgconf', 'pkg-config');
    return runTool('env', [`PKG_CONFIG_LIBDIR=${at('prefix/lib/pkgconfig')}`, program, ...args, 'curvelane'])
      .trim()
      .split(' ');
  };
  const start = (program: string): string => {
    const needsLibrary = /NEEDED +libcurvelane\.so\.\d+$/m.test(runTool('objdump', ['-p', at(program)]));
    assert.equal(needsLibrary, kind === 'shared');
    return runTool('env', [`LD_LIBRARY_PATH=${at('prefix/lib')}`, at(program)]);
  };
  const compile = (program: string, ...inputs: string[]): string => {
    runTool(build.compiler, ['-O2', ...inputs, '-o', at(program), ...pkgConfig('--cflags', '--libs')]);
    return program;
  };

  try {
    install(build, kind === 'shared', at('prefix'));
    writeFileSync(at('example.c'), fromManual('c'));
    writeFileSync(at('CMakeLists.txt'), fromManual('cmake'));
    runTool('cmake', ['-S', folder, '-B', at('build'), `-DCMAKE_PREFIX_PATH=${at('prefix')}`]);
    runTool('cmake', ['--build', at('build')]);
    assert.match(start('build/example'), /: no error/);
    assert.match(start(compile('example', at('example.c'))), /: no error/);

    assert.deepEqual(pkgConfig('--modversion'), [version]);
    const [major, minor, patch] = version.split('.').map(Number);
    copyFileSync(source('version.c'), at('version.cpp'));
    const printed = start(compile('version', at('version.cpp')));
    assert.equal(printed, `${version} ${version} ${major * 1e6 + minor * 1e3 + patch}: no error\n`);

    if (kind === 'static') return;
    checkExports(at('prefix/lib/libcurvelane.so'));
    start(compile('api', '-pthread', `-I${NATIVE}`, source('api.c')));
    start(compile('stack', '-pthread', '-Wl,-z,now', `-I${NATIVE}`, source('stack.c')));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each program also asks for every curve's back end, which must answer without bringing that curve in. */
export function checkLinkedCurves(build: Build): string {
  const calls = {
    x25519: 'curvelane_x25519_public_key(key, secret)',
    p521: 'curvelane_p521_public_key(key, 133, secret)',
    e521: 'curvelane_e521_public_key(key, secret)',
  };
  const results = Object.entries(calls).map(([curve, call]) => {
    const program = build.program(`only-${curve}`, [`-DCALL=${call}`, source('one_curve.c')]);
    const linked = symbolsOf(program).flatMap((symbol) => symbol.match(/x25519|p521|e521/) ?? []);
    assert.deepEqual([...new Set(linked)], [curve]);
    const [text, , bss] = runTool('size', [program]).split('\n')[1].trim().split(/\s+/).map(Number);
    const size = `${curve}: ${Math.round(text / 1000)} KB and ${Math.round(bss / 1000)} KB of bss`;
    return { size, backends: runTool(program, []) };
  });
  assert.equal(new Set(results.map(({ backends }) => backends)).size, 1);
  return results.map(({ size }) => size).join('; ');
}
