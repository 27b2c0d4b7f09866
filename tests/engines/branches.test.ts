/**
 * Follows V8's own machine code under qemu, and requires the same path for different secrets.
 * With CURVELANE_FULL set, it takes every case of every module, on every architecture in both tiers.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { modules } from '../../native/manifest/index.ts';
import { curves } from '../support/curves.ts';
import { callsBeforeLargeTable, scenariosOf } from '../support/scenarios.ts';
import { leakyLoop, shipped, withLeak } from '../support/trace.ts';
import { TIERS, v8 } from './engines.ts';
import { record } from './recording.ts';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const isFull = Boolean(process.env.CURVELANE_FULL);
const folder = mkdtempSync(join(tmpdir(), 'curvelane-branches-'));
const plugin = join(folder, 'branches.so');

beforeAll(() => void execFileSync('cc', ['-O2', '-shared', '-fPIC', here('branches.c'), '-o', plugin]));
afterAll(() => rmSync(folder, { recursive: true }));

/** The first call in which the cases of a scenario part, with each one's count of blocks and hash. */
function firstDifference({ name, spans }, calls, traces) {
  const cases = spans.map((span) => traces.slice(...span));
  const length = Math.max(...cases.map((each) => each.length));
  for (let i = 0; i < length; i++) {
    const paths = cases.map((each) => each[i]);
    if (new Set(paths).size > 1) return [{ scenario: name, call: calls[spans[0][0] + i]?.name, paths }];
  }
  return [];
}

/** For each recording, why it could not run, or else the scenarios whose cases took different paths. */
async function leaksOf(engine, tier, recordings) {
  const file = join(folder, 'calls.json');
  writeFileSync(file, JSON.stringify(recordings));
  // The last two flags leave WebAssembly alone. They keep the stack check that replay.mjs makes before each call.
  const flags = [...TIERS[tier], '--perf-basic-prof', '--single-threaded', '--no-turbofan', '--no-maglev'];
  const { stdout, stderr } = await engine.run([...flags, here('replay.mjs'), file], {
    qemuArgs: ['-plugin', plugin],
    cwd: folder,
  });
  const remaining = stderr.match(/^trace .*/gm) ?? [];
  return JSON.parse(stdout).map((results, i) => {
    if (typeof results === 'string') return results;
    const { calls, scenarios } = recordings[i];
    const traces = remaining.splice(0, calls.length);
    expect(results).toEqual(calls.map(({ result }) => result ?? null));
    expect(traces.filter((trace) => !trace.startsWith('trace 0 '))).toHaveLength(calls.length);
    return scenarios.flatMap((scenario) => firstDifference(scenario, calls, traces));
  });
}

/** It is straight-line WebAssembly, for which a 32-bit CPU calls a library function that branches. */
const CONVERSION = '(f64.store (i32.const 0) (f64.convert_i64_s (i64.load (local.get $buffer))))';

function planted(name, code) {
  const scenariosOn = (backend) => {
    const { getPublicKey } = curves['P-256'].on([backend]);
    const publicKeyOf = (byte) => () => getPublicKey(new Uint8Array(32).fill(byte).with(-1, 1));
    return [
      { name: 'one secret twice', cases: [0, 0].map(publicKeyOf) },
      { name: 'two secrets', cases: [0, 0x85].map(publicKeyOf) },
    ];
  };
  return record(withLeak(shipped(name), 'public_keys', code), scenariosOn, 2);
}

const RUNS = [
  { engine: v8.arm, tier: 'Liftoff', inCi: true },
  { engine: v8.arm, tier: 'TurboFan', inCi: true },
  { engine: v8.arm64, tier: 'Liftoff' },
  { engine: v8.arm64, tier: 'TurboFan', inCi: true },
  { engine: v8.x64, tier: 'Liftoff' },
  { engine: v8.x64, tier: 'TurboFan' },
];

/** No V8 here has wide arithmetic, so only the trace of the WebAssembly itself covers the `wide` modules. */
const traceable = modules.filter(({ role, features }) => role === 'default' && !features.includes('wide-arithmetic'));

/** CI traces one module for each protocol on 25519 and on a NIST curve. Under qemu, the rest take too long. */
const isLeftToFull = ({ name }) => /^(x448|p384|p521|e521|f221|f521|p256-group|secp256k1-group)-/.test(name);
const traced = traceable.filter((module) => isFull || !isLeftToFull(module));

for (const { name } of traceable.filter((module) => !traced.includes(module))) {
  test(`${name} takes one path for all secrets`, ({ skip }) => skip('left to npm run test:full'));
}

let recordings;
beforeAll(() => {
  const limit = isFull ? Number.POSITIVE_INFINITY : 3;
  recordings = traced.map((module) =>
    record(shipped(module.name), (backend) => scenariosOf(module, backend), limit, callsBeforeLargeTable(module) > 0),
  );
});

describe.each(RUNS)('$engine.name in $tier', ({ engine, tier, inCi }) => {
  test('takes one path for all secrets, in each default module that it trusts', async ({ skip }) => {
    skip(!inCi && !isFull, 'left to npm run test:full');
    const controls = [
      planted('p256-hybrid', leakyLoop(1)),
      planted('p256-fma', leakyLoop(1)),
      planted('p256-hybrid', CONVERSION),
    ];
    const leaks = await leaksOf(engine, tier, [...controls, ...recordings]);
    const caught = leaks
      .splice(0, controls.length)
      .map((each) => each.map?.(({ scenario }) => scenario).join() ?? each);
    expect(caught).toEqual([
      'two secrets',
      engine.fuses ? 'two secrets' : 'unfused',
      engine === v8.arm ? 'two secrets' : '',
    ]);
    const expected = ({ features }) => (features.includes('relaxed-simd') && !engine.fuses ? 'unfused' : []);
    expect(traced.map(({ name }, i) => [name, leaks[i]])).toEqual(traced.map((each) => [each.name, expected(each)]));
  });
});
