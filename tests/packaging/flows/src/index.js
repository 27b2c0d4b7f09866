// One app with every flow, and so with many copies of noble. It reports what each gave, and who did the work.
import { counts, fixRandomness } from './spies.js';

const FLOWS = {
  'ts-mls': () => import('./mls.js'),
  viem: () => import('./viem.js'),
  ethers: () => import('./ethers.js'),
  'nostr-tools': () => import('./nostr.js'),
  'did-jwt': () => import('./did-jwt.js'),
  'a Solana transaction': () => import('./solana.js'),
  'Solana addresses': () => import('./solana-addresses.js'),
  'a Sui passkey': () => import('./sui.js'),
  '@scure/bip32': () => import('./bip32.js'),
  'ripple-keypairs': () => import('./ripple.js'),
  RistrettoPoint: () => import('./ristretto.cjs'),
  age: () => import('./age.js'),
};

async function runAll() {
  const report = {};
  for (const [name, load] of Object.entries(FLOWS)) {
    const { default: flow } = await load();
    Object.assign(counts, { wasm: 0, noble: 0 });
    report[name] = { output: await flow(), ...counts };
    // Only after the first flow, whose members need different keys.
    fixRandomness();
  }
  return JSON.stringify(report);
}

runAll().then((body) => (globalThis.document ? fetch('/result', { method: 'POST', body }) : console.log(body)));
