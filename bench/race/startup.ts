import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ROUNDS = 25;

const FIRST_SECRET = {
  '`curvelane/x25519`': "const { x25519 } = await import('curvelane/x25519'); x25519.getSharedSecret(secret, peer);",
  '`curvelane`': "const { x25519 } = await import('curvelane'); x25519.getSharedSecret(secret, peer);",
  'libsodium.js':
    "const { default: sodium } = await import('libsodium-wrappers'); await sodium.ready; " +
    'sodium.crypto_scalarmult(secret, peer);',
};

/** Milliseconds from import to the first X25519 secret, each in a fresh process. The minimum of interleaved rounds. */
export function startup(node: string): Record<string, number> {
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const fastest: Record<string, number> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, code] of Object.entries(FIRST_SECRET)) {
      const script = `const secret = new Uint8Array(32).fill(7); const peer = new Uint8Array(32).fill(9);
        const start = performance.now(); ${code} const elapsed = performance.now() - start; console.log(String(elapsed));`;
      const time = Number(execFileSync(node, ['--input-type=module', '--eval', script], { cwd, encoding: 'utf8' }));
      fastest[name] = Math.min(time, fastest[name] ?? time);
    }
  }
  return fastest;
}
