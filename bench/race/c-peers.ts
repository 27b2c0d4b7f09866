/** Peers that are called from C, each by a small program in this folder. */
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { condaPackage } from '../../native/toolchain.ts';
import { vectors } from './secp256k1.ts';

/** Runs the program, and gives the microseconds of each of its jobs. */
export type CPeer = () => [job: string, microseconds: number][];

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** A peer that cannot be built says so, and has no jobs. One that fails as it runs throws. */
function built(name: string, needs: string, flags: () => string[], input?: Uint8Array): CPeer {
  const program = here(`../../build/bench/${name}`);
  mkdirSync(dirname(program), { recursive: true });
  try {
    execFileSync('cc', ['-O2', here(`${name}.c`), '-o', program, ...flags()]);
  } catch {
    console.log(`${name}.c is skipped: it needs cc and ${needs}.`);
    return () => [];
  }
  return () => {
    const lines = execFileSync(program, { input, encoding: 'utf8' }).trim().split('\n');
    return lines.map((line) => line.split('\t')).map(([job, time]) => [job, Number(time)]);
  };
}

/** Node's OpenSSL has only generic code for P-521. Debian's has tuned C, which is the fair native peer. */
export const systemOpenSsl = (): CPeer => built('openssl', 'libssl-dev', () => ['-lcrypto']);

/** From conda-forge, as Debian 12 has only version 0.2. */
export function libsecp256k1(): CPeer {
  function flags(): string[] {
    const prefix = condaPackage('libsecp256k1=0.7.1');
    // By its path, so that the system's copy cannot stand in for it.
    return [`-I${prefix}/include`, `${prefix}/lib/libsecp256k1.so`, `-Wl,-rpath,${prefix}/lib`];
  }
  return built('libsecp256k1', 'micromamba', flags, Buffer.concat(vectors().flatMap(Object.values)));
}
