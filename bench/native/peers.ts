/** Finds the other libraries. One that is missing is left out, with a note. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Build, NATIVE } from '../../native/cmake.ts';
import { findOnPath } from '../../native/toolchain.ts';

const AWS_LC_CRATE = '0.48.0';

export const source = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** What to compile or link, and the version or the reason for its absence. */
export interface Peer {
  inputs: string[];
  note: string;
}

interface SystemLibrary {
  name: string;
  debianPackage: string;
  header: string;
  /** Macros of that header that spell the version. */
  version: string;
}

/** `inputs` is called only if the library is installed. */
export function systemPeer(build: Build, library: SystemLibrary, inputs: () => string[]): Peer {
  const { name, debianPackage, header, version } = library;
  const input = `#include <${header}>\n${version}\n`;
  const { status, stdout } = spawnSync(build.compiler, ['-E', '-P', '-xc', '-'], { input, encoding: 'utf8' });
  if (status !== 0) return { inputs: [], note: `${name} skipped: install ${debianPackage}` };
  return { inputs: inputs(), note: `${name} ${stdout.trim().split('\n').at(-1)?.replace(/[" ]/g, '')}` };
}

export const OPENSSL: SystemLibrary = {
  name: 'OpenSSL',
  debianPackage: 'libssl-dev',
  header: 'openssl/opensslv.h',
  version: 'OPENSSL_VERSION_STR',
};

export const LIBSODIUM: SystemLibrary = {
  name: 'libsodium',
  debianPackage: 'libsodium-dev',
  header: 'sodium/version.h',
  version: 'SODIUM_VERSION_STRING',
};

export const GMP: SystemLibrary = {
  name: 'GMP',
  debianPackage: 'libgmp-dev',
  header: 'gmp.h',
  version: '__GNU_MP_VERSION . __GNU_MP_VERSION_MINOR . __GNU_MP_VERSION_PATCHLEVEL',
};

/** The crate builds the C library, with a prefix on every symbol, so it links beside OpenSSL. */
export function awsLcPeer(build: Build): Peer {
  const cargo = findOnPath('cargo');
  if (!cargo) return { inputs: [], note: 'aws-lc skipped: install cargo' };
  const crate = join(NATIVE, 'build', 'aws-lc');
  mkdirSync(crate, { recursive: true });
  const manifest = `[package]
name = "peer"
edition = "2021"
[lib]
path = "lib.rs"
[dependencies]
aws-lc-sys = "=${AWS_LC_CRATE}"
[workspace]
`;
  writeFileSync(join(crate, 'Cargo.toml'), manifest);
  writeFileSync(join(crate, 'lib.rs'), '');
  const target = join(crate, 'target');
  if (!existsSync(target)) console.error('Building aws-lc, which takes a few minutes the first time.');
  try {
    execFileSync(cargo, ['build', '--release', '--quiet', '--target-dir', target], { cwd: crate, stdio: 'inherit' });
  } catch {
    return { inputs: [], note: 'aws-lc skipped: cargo could not build it' };
  }

  const name = `libaws_lc_${AWS_LC_CRATE.replaceAll('.', '_')}_crypto.a`;
  const outputs = readdirSync(join(target, 'release/build')).map((each) => join(target, 'release/build', each, 'out'));
  const output = outputs.find((folder) => existsSync(join(folder, name)));
  if (!output) return { inputs: [], note: `aws-lc skipped: cargo left no ${name}` };
  const flags = ['-DPEER="aws-lc"', `-isystem${join(output, 'include')}`];
  const object = build.object('aws-lc', [...flags, source('libcrypto.c')]);
  return { inputs: [object, join(output, name), '-pthread'], note: `aws-lc from aws-lc-sys ${AWS_LC_CRATE}` };
}
