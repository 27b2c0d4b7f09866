/** V8 on three architectures, under qemu. The two Arm builds of Node are fetched on first use. */
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { node26, requireProgram } from '../../native/toolchain.ts';

const FOLDER = fileURLToPath(new URL('../../build/engines', import.meta.url));

/** Debian 13 has Node 20, the oldest that the package supports. Debian 12 has only 18. */
const SUITE = 'trixie';

/** Unpacks Debian's Node and its libraries for another architecture, without touching the system's own packages. */
function unpackNode(architecture, root) {
  const work = `${root}.partial`;
  rmSync(work, { recursive: true, force: true });
  for (const folder of ['lists/partial', 'archives/partial', 'empty'])
    mkdirSync(join(work, folder), { recursive: true });
  const targets = ['indextargets', '--format', '$(REPO_URI)', 'Origin: Debian', 'Label: Debian'];
  const [mirror] = execFileSync('apt-get', targets, { encoding: 'utf8' }).split('\n');
  if (!mirror) throw new Error('apt knows no Debian mirror: run apt-get update');
  writeFileSync(join(work, 'sources.list'), `deb ${mirror} ${SUITE} main\n`);
  writeFileSync(join(work, 'status'), '');

  const options = Object.entries({
    'APT::Architecture': architecture,
    'APT::Architectures': architecture,
    'Dir::Etc::sourcelist': join(work, 'sources.list'),
    'Dir::Etc::sourceparts': join(work, 'empty'),
    'Dir::State::lists': join(work, 'lists'),
    'Dir::State::status': join(work, 'status'),
    'Dir::Cache': work,
  }).map(([name, value]) => `--option=${name}=${value}`);
  const apt = (...args) => execFileSync('apt-get', [...options, '-qq', ...args], { stdio: 'pipe' });
  apt('update');
  apt('install', '--download-only', '--no-install-recommends', 'nodejs');

  for (const file of readdirSync(join(work, 'archives')).filter((name) => name.endsWith('.deb'))) {
    execFileSync('dpkg', ['--extract', join(work, 'archives', file), join(work, 'root')]);
  }
  symlinkSync('usr/lib', join(work, 'root/lib'));
  renameSync(join(work, 'root'), root);
  rmSync(work, { recursive: true });
}

function debianNode(architecture, triple) {
  const root = join(FOLDER, architecture);
  if (!existsSync(root)) unpackNode(architecture, root);
  const libraries = `LD_LIBRARY_PATH=${join(root, 'usr/lib', triple)}`;
  return ['-L', root, '-E', libraries, join(root, 'usr/bin/node'), '--experimental-wasm-relaxed-simd'];
}

function emulated(name, qemu, command, traits) {
  return {
    name,
    ...traits,
    /** Fetches what is missing. */
    prepare: command,
    /** Runs Node with these arguments, and resolves to its two outputs. */
    run(args, { qemuArgs = [], cwd = undefined } = {}) {
      const program = requireProgram('qemu-user', qemu);
      return promisify(execFile)(program, [...qemuArgs, ...command(), ...args], { cwd, maxBuffer: 2 ** 28 });
    },
  };
}

/** `transfer` matches the mnemonic of any jump or call in V8's disassembly. */
export const v8 = {
  x64: emulated('V8 on x64', 'qemu-x86_64', () => ['-cpu', 'max', node26()], {
    fuses: true,
    transfer: /^(j[a-z]+|call[a-z]?)$/,
  }),
  arm64: emulated('V8 on arm64', 'qemu-aarch64', () => debianNode('arm64', 'aarch64-linux-gnu'), {
    fuses: true,
    transfer: /^(b|bl|br|blr|b\.\w+|[ct]bn?z)$/,
  }),
  arm: emulated('V8 on 32-bit Arm', 'qemu-arm', () => debianNode('armhf', 'arm-linux-gnueabihf'), {
    fuses: false,
    transfer: /^(b|bl|bx|blx)(eq|ne|cs|cc|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)?$/,
  }),
};

/** The flags that hold all WebAssembly to one of V8's two compilers, and compile it at once. */
export const TIERS = {
  Liftoff: ['--liftoff', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering', '--no-wasm-lazy-compilation'],
  TurboFan: ['--no-liftoff', '--no-wasm-lazy-compilation'],
};
