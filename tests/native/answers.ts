/** Compares every back end of a driver with the vectors, and with the wasm on seeded keys. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { nativeUnits } from '../../native/manifest/index.ts';
import { e521, p521, x25519 } from '../../ts/index.ts';
import { fromHex, seededBytes, toHex } from '../support/bytes.ts';
import { type Driver, listBackends, runBatches, runExchanges } from './driver.ts';

const vectors = (name) => JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), 'utf8'));
const WASM = { X25519: x25519, 'P-521': p521, 'E-521': e521 };

/** Every `stride`th edge case, all the standards' values, and `count` seeded key pairs. */
export function casesFor(curve: string, stride = 1, count = 8) {
  const wasm = WASM[curve];
  const listed = [...vectors('ecdh')[curve].filter((_, i) => i % stride === 0), ...(vectors('standards')[curve] ?? [])];
  const cases = listed.map(({ secretKey, publicKey, sharedSecret, error }) => ({
    secretKey: fromHex(secretKey),
    publicKey: fromHex(publicKey),
    expected: { output: sharedSecret ?? '00'.repeat(wasm.lengths.sharedSecret), error },
  }));

  const bytes = seededBytes(`native ${curve}`);
  const draw = () => {
    const key = bytes(wasm.lengths.secretKey);
    if (curve === 'P-521') key[0] &= 1;
    return key;
  };
  const add = (exchange, output, error?) => cases.push({ ...exchange, expected: { output: toHex(output), error } });
  for (let i = 0; i < count; i++) {
    const secretKey = draw();
    const options = curve === 'P-521' && i % 2 === 1 ? { compressed: true } : {};
    const publicKey = wasm.getPublicKey(draw(), options);
    add({ secretKey, publicKey }, wasm.getSharedSecret(secretKey, publicKey));
    add({ secretKey, ...options }, wasm.getPublicKey(secretKey, options));
  }

  // The edge cases' secrets also meet the table of the base point.
  for (const { secretKey, expected } of cases.slice(0, listed.length)) {
    const refused = expected.error === 'INVALID_SECRET_KEY';
    if (refused) add({ secretKey }, new Uint8Array(wasm.lengths.publicKey), expected.error);
    else add({ secretKey }, wasm.getPublicKey(secretKey));
  }
  return cases;
}

function compare(label: string, cases, outcomes): void {
  assert.equal(outcomes.length, cases.length, label);
  outcomes.forEach(({ output, error }, i) => {
    assert.deepEqual({ label, i, output: toHex(output), error }, { label, i, ...cases[i].expected });
  });
}

/** How many public keys the C tests make to reach a large table. It must be more than the library waits for. */
function warmingCalls(): number {
  const calls = Number(readFileSync(new URL('support.h', import.meta.url), 'utf8').match(/WARMING_CALLS = (\d+)/)?.[1]);
  const limits = nativeUnits.map(({ unit }) => Number(unit.parameters.LARGE_TABLE_AFTER ?? 0));
  assert.ok(Math.max(...limits) < calls, 'WARMING_CALLS is too low');
  return calls;
}

/** The cases for public keys, round and round, until each has also met the large table. */
function onLargeTable<Case extends { publicKey?: Uint8Array }>(cases: Case[]): Case[] {
  const keys = cases.filter(({ publicKey }) => !publicKey);
  return Array.from({ length: warmingCalls() + keys.length }, (_, i) => keys[i % keys.length]);
}

const hasLargeTable = (curve: string, name: string): boolean =>
  nativeUnits.some((unit) => unit.curve.name === curve && unit.backend.name === name && unit.backend.largeTable);

/** Returns the names of the back ends that ran. */
export function checkAnswers(driver: Driver, stride = 1, count = 8): string {
  const backends = listBackends(driver);
  assert.deepEqual(
    backends.filter(({ error }) => error && error !== 'UNSUPPORTED_CPU'),
    [],
  );
  const usable = backends.filter(({ error }) => !error);
  for (const curve of Object.keys(WASM)) {
    const cases = casesFor(curve, stride, count);
    const own = usable.filter((backend) => backend.curve === curve);
    assert.ok(own[0].isDefault, `${curve} starts on its first usable back end`);
    for (const { name } of own) {
      compare(`${curve} ${name}`, cases, runExchanges(driver, curve, name, cases));
      if (hasLargeTable(curve, name)) {
        const keys = onLargeTable(cases);
        compare(`${curve} ${name} large table`, keys, runExchanges(driver, curve, name, keys));
      }
      if (curve !== 'X25519') continue;
      // 16 + 13 keys: a whole set of jobs, and then full lanes with some left over.
      const exchanges = cases.filter(({ publicKey }) => publicKey);
      compare(`${curve} ${name} batch`, exchanges, runBatches(driver, name, exchanges, 29));
    }
  }
  return [...new Set(usable.map(({ name }) => name))].join(', ');
}
