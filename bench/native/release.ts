/** The last release as one more peer: its library is built from this repository's history, under prefixed symbols. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Build, NATIVE, runTool } from '../../native/cmake.ts';
import { requireProgram } from '../../native/toolchain.ts';
import { type Peer, source } from './peers.ts';

const RELEASE = 'f5665a2';

/** Unpacks the release's native/ into the folder, unless it is there already. */
function unpackSources(folder: string): void {
  if (existsSync(join(folder, 'CMakeLists.txt'))) return;
  const git = requireProgram('git', 'git');
  const archive = `${folder}.tar`;
  mkdirSync(folder, { recursive: true });
  const { status } = spawnSync(git, ['-C', join(NATIVE, '..'), 'archive', '-o', archive, `${RELEASE}:native`]);
  if (status !== 0) {
    throw new Error(
      `This checkout lacks the release, commit ${RELEASE}: fetch the whole history, or pass --no-release.`,
    );
  }
  runTool('tar', ['-xf', archive, '-C', folder]);
  rmSync(archive);
}

/** Uses the same compiler and preset as `build`. */
function buildRelease(build: Build, preset: string): string {
  const sources = join(NATIVE, 'build', `release-${RELEASE}`);
  const folder = join(build.folder, `release-${RELEASE}${build.compiler.replace(/\W/g, '-')}`);
  unpackSources(sources);
  runTool('cmake', ['-S', sources, '-B', folder, '--preset', preset, `-DCMAKE_C_COMPILER=${build.compiler}`]);
  runTool('cmake', ['--build', folder, '--parallel', `${availableParallelism()}`]);
  return join(folder, 'libcurvelane.a');
}

/** The same contenders as this library's, compiled again and pointed at the release's functions. */
export function releasePeer(build: Build, preset: string): Peer {
  const library = buildRelease(build, preset);
  const symbols = runTool('nm', ['--extern-only', '--defined-only', '--format=just-symbols', library]).split('\n');
  const renamings = symbols.filter((name) => name.startsWith('curvelane_')).map((name) => `${name} release_${name}\n`);
  const list = join(build.folder, 'release-symbols.txt');
  writeFileSync(list, renamings.join(''));

  const prefixed = join(build.folder, 'librelease.a');
  const contenders = build.object('release-exchanges', ['-DIS_RELEASE=1', source('exchanges.c')]);
  runTool('objcopy', [`--redefine-syms=${list}`, library, prefixed]);
  runTool('objcopy', [`--redefine-syms=${list}`, contenders]);
  return { inputs: [contenders, prefixed], note: `the release is commit ${RELEASE}` };
}
