/**
 * A statistical timing test in the manner of dudect: one fixed secret against random ones, in random order, compared by
 * Welch's t on both of V8's tiers. A leak is planted in one module, to show that the test can see one.
 * Usage: npm run test:timing [-- seconds for each row]. Run it on a quiet machine.
 */
import { execFileSync } from 'node:child_process';
import { randomFillSync, randomInt } from 'node:crypto';
import { curveModules } from '../../native/manifest/index.ts';
import { wasmBackend } from '../../ts/internal/wasm.ts';
import { curves } from '../support/curves.ts';
import { signatures } from '../support/signatures.ts';
import { leakyLoop, shipped, withLeak } from '../support/trace.ts';

const MODULES = curveModules.filter(
  ({ role, features }) => role === 'default' && !features.includes('wide-arithmetic'),
);
const TIERS = { Liftoff: ['--liftoff', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering'], TurboFan: ['--no-liftoff'] };
/** dudect's threshold. A machine's own noise does not reach it; the planted leak passes it many times over. */
const THRESHOLD = 10;
const BLOCK = 200;

function welch(first, second) {
  const [a, b] = [first, second].map((times) => {
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    const variance = times.reduce((sum, time) => sum + (time - mean) ** 2, 0) / (times.length - 1);
    return { mean, error: variance / times.length };
  });
  return Math.abs(a.mean - b.mean) / Math.sqrt(a.error + b.error);
}

/** The largest t over a few cut-offs. Times are taken relative to their block's median, which removes slow drift. */
function largestT(curve, operation, seconds) {
  const fixed = curve.secret((length) => new Uint8Array(length)).with(-1, 1);
  const samples = [];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    const classes = Array.from({ length: BLOCK }, () => randomInt(2));
    // Both classes are made and copied alike, so that they lie alike in memory.
    const secrets = classes.map((isRandom) => {
      const random = curve.secret((length) => randomFillSync(new Uint8Array(length)));
      return Uint8Array.from(isRandom ? random : fixed);
    });
    const times = secrets.map((secret) => {
      const start = performance.now();
      operation(secret);
      return performance.now() - start;
    });
    const median = times.toSorted((a, b) => a - b)[BLOCK / 2];
    samples.push(...times.map((time, i) => ({ time: time / median, isRandom: classes[i] })));
  }

  samples.sort((a, b) => a.time - b.time);
  const statistics = [0.5, 0.8, 0.95].map((share) => {
    const kept = samples.slice(0, Math.floor(share * samples.length));
    const timesOf = (kind) => kept.filter(({ isRandom }) => isRandom === kind).map(({ time }) => time);
    return welch(timesOf(0), timesOf(1));
  });
  return { t: Math.max(...statistics), count: samples.length };
}

/** What is timed for each kind of scheme. A fixed secret on a fixed message gives a fixed nonce. */
const OPERATIONS = {
  exchange: ({ keygen, getPublicKey, getSharedSecret }, peer = keygen().publicKey) => ({
    getSharedSecret: (secret) => getSharedSecret(secret, peer),
    getPublicKey: (secret) => getPublicKey(secret),
  }),
  signature: ({ name, sign }, message = new Uint8Array(64)) => ({
    sign: (secret) => sign(message, secret, signatures[name].options),
  }),
};

function rowsOf({ name, schemes }, bytes = shipped(name)) {
  return schemes.flatMap((scheme) => {
    const curve = curves[scheme.name] ?? signatures[scheme.name];
    const operations = OPERATIONS[scheme.kind](curve.on([wasmBackend(name, new WebAssembly.Module(bytes))]));
    return Object.entries(operations).map(([method, operation]) => ({ name, curve, method, operation }));
  });
}

function runTier(tier, seconds) {
  const plain = MODULES.find(({ name }) => name === 'x25519-hybrid');
  const [leaky] = rowsOf(plain, withLeak(shipped(plain.name), 'shared_secrets', leakyLoop(128)));
  const rows = [...MODULES.flatMap((module) => rowsOf(module)), { ...leaky, planted: true }];
  for (const { name, curve, method, operation, planted = false } of rows) {
    const { t, count } = largestT(curve, operation, seconds);
    const isRight = planted ? t > THRESHOLD : t <= THRESHOLD;
    const label = `${tier} ${name} ${method}${planted ? ' with a planted leak' : ''}`;
    console.log(`${label.padEnd(62)} t = ${t.toFixed(1).padStart(6)} of ${count} calls${isRight ? '' : '  FAILED'}`);
    if (!isRight) process.exitCode = 1;
  }
}

const [seconds = '10', tier] = process.argv.slice(2);
if (tier) runTier(tier, Number(seconds));
else {
  const relaxed = process.versions.node.startsWith('20.') ? ['--experimental-wasm-relaxed-simd'] : [];
  for (const [name, flags] of Object.entries(TIERS)) {
    const args = [...flags, ...relaxed, '--import', 'tsx', process.argv[1], seconds, name];
    execFileSync(process.execPath, args, { stdio: 'inherit' });
  }
}
