/** Faults that users of other libraries have met. Those that need a real runtime or bundler are in the other files. */
import { createECDH } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterEach, describe, expect, inject, it, vi } from 'vitest';
import { bigEndian, toHex } from '../support/bytes.ts';
import { thrownBy } from '../support/curves.ts';
import { run } from './install.ts';

const app = inject('app');
const require = createRequire(join(app, 'package.json'));
const { Module, Instance } = WebAssembly;

/** Every entry point of the installed package, loaded anew. */
function load() {
  for (const path of Object.keys(require.cache)) if (path.startsWith(app)) delete require.cache[path];
  return require('./entries.cjs');
}

function stubWebAssembly(overrides) {
  vi.stubGlobal('WebAssembly', Object.assign(Object.create(WebAssembly), overrides));
}

afterEach(() => vi.unstubAllGlobals());

describe.each(['curvelane', 'curvelane/js'])('%s', (specifier) => {
  it('keeps leading zeros, and pads a short secret on import', () => {
    const { [specifier]: curves, [`${specifier}/keys`]: keys } = load();
    const node = createECDH('secp521r1');
    node.setPrivateKey(bigEndian(2n ** 512n + 2n, 65));
    const key = keys.importKey(node.getPrivateKey(), { curve: 'P-521', type: 'secret' });
    expect(key.secretKey).toEqual(bigEndian(2n ** 512n + 2n, 66));
    expect(Buffer.from(keys.exportKey(key, 'jwk').d, 'base64url')).toHaveLength(66);

    const peers = curves.p521.getPublicKeys([1n, 2n, 3n, 4n, 5n, 6n].map((scalar) => bigEndian(scalar, 66)));
    const secrets = peers.map((peer) => toHex(curves.p521.getSharedSecret(key.secretKey, peer)));
    expect(secrets).toEqual(peers.map((peer) => toHex(node.computeSecret(peer))));
    expect(secrets.some((secret) => secret.startsWith('00'))).toBe(true);
  });

  it('refuses a low-order X25519 key, and accepts x = 0 on P-521', () => {
    const { x25519, p521 } = load()[specifier];
    const lowOrder = () => x25519.getSharedSecret(new Uint8Array(32).fill(1), new Uint8Array(32));
    expect(thrownBy(lowOrder).code).toBe('INVALID_PUBLIC_KEY');

    const node = createECDH('secp521r1');
    node.setPrivateKey(bigEndian(7n, 66));
    const zeroX = new Uint8Array(67).with(0, 2);
    expect(toHex(p521.getSharedSecret(bigEndian(7n, 66), zeroX))).toBe(toHex(node.computeSecret(zeroX)));
  });

  it('needs getRandomValues only in keygen, and takes a polyfill that comes late', () => {
    vi.stubGlobal('crypto', undefined);
    const { x25519 } = load()[specifier];
    expect(x25519.getPublicKey(new Uint8Array(32))).toHaveLength(32);
    expect(thrownBy(x25519.keygen)).toMatchObject({
      code: 'UNSUPPORTED_RUNTIME',
      message: expect.stringContaining('polyfill'),
    });
    vi.unstubAllGlobals();
    expect(x25519.keygen().publicKey).toHaveLength(32);
  });

  it('holds no more memory after a loop of calls and errors', async () => {
    const script = `
      const { x25519 } = require('${specifier}');
      function heldAfter(calls) {
        for (let i = 0; i < calls; i++) {
          x25519.getSharedSecrets(x25519.keygen().secretKey, [new Uint8Array(32)]);
          try { x25519.getPublicKey(new Uint8Array(0)); } catch {}
        }
        gc();
        gc();
        const { heapUsed, external } = process.memoryUsage();
        return heapUsed + external;
      }
      const before = heldAfter(2000);
      console.log(heldAfter(8000) - before);`;
    // Keeping one result of each round would hold over a megabyte.
    expect(Number(await run(app, process.execPath, ['--expose-gc', '--eval', script]))).toBeLessThan(256 * 1024);
  });
});

it('compiles nothing on import, and on first use only what is used', () => {
  const instances = [];
  let compilations = 0;
  stubWebAssembly({
    Module: new Proxy(Module, { construct: (_, args) => ++compilations && new Module(...args) }),
    Instance: new Proxy(Instance, { construct: (_, args) => instances[instances.push(new Instance(...args)) - 1] }),
  });
  const { x25519 } = load().curvelane;
  expect(compilations).toBe(0);

  x25519.keygen();
  const sizes = () => instances.map(({ exports }) => exports.memory.buffer.byteLength);
  const first = { compilations, sizes: sizes() };
  expect(first.sizes).not.toEqual([]);
  for (let i = 0; i < 100; i++) x25519.keygen();
  expect({ compilations, sizes: sizes() }).toEqual(first);
});

it.each([
  ['has no WebAssembly', 'with WebAssembly enabled', () => vi.stubGlobal('WebAssembly', undefined)],
  [
    'limits a synchronous compile, as older Chromium does',
    'larger than 4KB',
    () => {
      const refuse = () => {
        throw new RangeError(
          'WebAssembly.Compile is disallowed on the main thread, if the buffer size is larger than 4KB',
        );
      };
      stubWebAssembly({ Module: new Proxy(Module, { construct: refuse }) });
    },
  ],
])('names the cause and the way out where the runtime %s', (_, cause, restrict) => {
  restrict();
  const { curvelane, 'curvelane/js': js } = load();
  const error = thrownBy(curvelane.x25519.keygen);
  expect(error).toBeInstanceOf(curvelane.CurvelaneError);
  expect(error.code).toBe('UNSUPPORTED_RUNTIME');
  for (const part of [cause, "'curvelane/js'"]) expect(error.message).toContain(part);
  expect(js.x25519.keygen().publicKey).toHaveLength(32);
});

it('has one CurvelaneError across entry points, ESM and CommonJS', async () => {
  const script = `
    import imported from './entries.js';
    import required from './entries.cjs';
    const classes = [imported, required].flatMap(Object.values).map((entry) => entry.CurvelaneError);
    console.log(classes.every((a) => classes.every((b) => new a('INVALID_LENGTH', '') instanceof b)));`;
  expect(await run(app, process.execPath, ['--input-type=module', '--eval', script])).toBe('true\n');
});
