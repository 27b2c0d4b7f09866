/** Node's OpenSSL has only generic code for P-521. Debian's has tuned C, which is the fair native peer. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

export const TUNED_OPENSSL = "OpenSSL's tuned C";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** A function that gives its microseconds for a shared secret, or nothing where it cannot be built. */
export function systemOpenSsl(): (() => number) | undefined {
  const program = here('../../build/bench/openssl');
  mkdirSync(dirname(program), { recursive: true });
  if (spawnSync('cc', ['-O2', here('openssl.c'), '-o', program, '-lcrypto']).status === 0) {
    return () => Number(execFileSync(program, { encoding: 'utf8' }));
  }
  console.log("The system's OpenSSL is skipped: install cc and libssl-dev.");
  return undefined;
}
