/** When the runtime or the parameters are at fault, the error says which, and gives no advice that would not help. */
import { afterEach, expect, test, vi } from 'vitest';
import { f25519 } from '../../ts/field/index.ts';
import { linearMemory } from '../../ts/js/memory.ts';
import { montgomery } from '../../ts/montgomery/index.ts';
import { thrownBy } from '../support/curves.ts';
import { inFreshProcess } from '../support/process.ts';

afterEach(() => vi.unstubAllGlobals());

const failureOf = (specifier, expression) => `
  import * as lib from '${specifier}';
  try { ${expression}; console.log('null'); }
  catch ({ code, message }) { console.log(JSON.stringify({ code, message })); }`;

/** Enough for Node itself, and less than V8 reserves round one instance's memory. */
const LITTLE_ADDRESS_SPACE = ['/bin/sh', '-c', 'ulimit -v 3000000 && exec "$@"', 'sh'];

test('a lack of address space is named', ({ skip }) => {
  skip(process.platform !== 'linux' || process.arch !== 'x64', 'the limit is set for Linux on x64');
  const { code, message } = inFreshProcess(failureOf('curvelane', 'lib.x25519.keygen()'), [], LITTLE_ADDRESS_SPACE);
  expect(code).toBe('UNSUPPORTED_RUNTIME');
  expect(message).toMatch(/address space.*curvelane\/js/);
  expect(message).not.toContain('unsafe-eval');
});

test('primeField needs no SIMD', ({ skip }) => {
  skip(process.arch !== 'x64', 'only on x64 can V8 be told to do without SIMD');
  const script = `
    import { primeField } from 'curvelane/field';
    console.log(JSON.stringify(primeField(97n).vector([10n, 20n]).sqr()));`;
  expect(inFreshProcess(script, ['--no-enable-sse4-1', '--no-enable-ssse3'])).toEqual(['3', '12']);
});

test('a host that forbids compiling bytes is told of the export conditions', () => {
  const script = `
    import { createContext, runInContext } from 'node:vm';
    const context = createContext({}, { codeGeneration: { wasm: false } });
    globalThis.WebAssembly = runInContext('WebAssembly', context);
    ${failureOf('curvelane', 'lib.x25519.keygen()')}`;
  expect(inFreshProcess(script).message).toMatch(/'workerd' or 'edge-light'/);
});

test('a big-endian processor is named, with no word of WebAssembly', () => {
  vi.stubGlobal('Int32Array', { of: () => Uint8Array.of(0, 0, 0, 1) });
  const { code, message } = thrownBy(() => linearMemory(8));
  vi.unstubAllGlobals();
  expect(code).toBe('UNSUPPORTED_RUNTIME');
  expect(message).toMatch(/^curvelane\/js needs a little-endian processor/);
});

test.each([0n, 1n])('keygen blames a base point of small order, %i, and not the generator', (baseU) => {
  const { keygen } = montgomery({ field: f25519, A: 486662n, baseU, cofactor: 8, scalarBits: 255 });
  expect(thrownBy(keygen)).toMatchObject({ code: 'INVALID_PARAMETER', message: expect.stringMatching(/^baseU/) });
});

test('20,000 live curves share one instance, and each keeps its own constants', () => {
  const curveAt = (baseU) => montgomery({ field: f25519, A: 486662n, baseU, cofactor: 4, scalarBits: 3 });
  const secret = new Uint8Array(32);
  const curves = Array.from({ length: 20_000 }, (_, i) => curveAt(BigInt(i + 2)));
  const publicKeys = curves.map((curve) => curve.getPublicKey(secret).join());
  expect(new Set(publicKeys).size).toBe(curves.length);
  expect(curves[0].getPublicKey(secret).join()).toBe(publicKeys[0]);
});

test('a vector that there is no memory for is past a limit', ({ skip }) => {
  skip(process.platform !== 'linux' || process.arch !== 'x64', 'the limit is set for Linux on x64');
  const field = 'lib.primeField(2n ** 1024n - 105n)';
  const script = failureOf('curvelane/field', `${field}.vector(Array(2 ** 24).fill(1n))`);
  expect(inFreshProcess(script, [], LITTLE_ADDRESS_SPACE).code).toBe('LIMIT_EXCEEDED');
});

test('a batch at the limit needs no heap beyond its lists', () => {
  const script = `
    import { p521 } from 'curvelane';
    const { secretKey } = p521.keygen();
    const peers = Array(2 ** 22).fill(new Uint8Array(5)).fill(new Uint8Array(133), -1000);
    const results = p521.getSharedSecrets(secretKey, peers);
    console.log(JSON.stringify([results.length, results.some(Boolean)]));`;
  expect(inFreshProcess(script, ['--max-old-space-size=160'])).toEqual([2 ** 22, false]);
});
