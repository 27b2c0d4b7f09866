import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { jsModules } from '../../native/manifest/index.ts';
import { translate } from '../../wasm/js/translate.ts';
import { fromHex, seededBytes } from '../support/bytes.ts';
import { curves, vectors } from '../support/curves.ts';
import { shipped } from '../support/trace.ts';
import { run, runTraced } from './support.ts';

describe.each(jsModules)('the translation of $name', ({ name, scheme }) => {
  const curve = curves[scheme.name];
  const translation = translate(shipped(name));
  const on = (exports) => curve.on([{ name: 'js', instantiate: () => exports }]);

  // Two random secrets, and the first and last of each kind among the edge cases.
  const random = seededBytes(name);
  const edgeCases = vectors('ecdh')[scheme.name].filter(({ note, error }) => /secret|scalar/.test(note) && !error);
  const secrets = edgeCases
    .filter(({ note }, i) => note !== edgeCases[i - 1]?.note || note !== edgeCases[i + 1]?.note)
    .map(({ secretKey }) => fromHex(secretKey))
    .concat(curve.secret(random), curve.secret(random));
  const peer = curve.publicKey(curve.secret(random));

  const operations = (exchange) => [
    (secret) => exchange.getPublicKey(secret),
    (secret) => exchange.getSharedSecret(secret, peer),
    // E-521 refuses a raw scalar above 521 bits.
    (secret) => exchange.scalarMult(secret.with(-1, 1), peer),
    (secret) => exchange.getSharedSecrets(secret, [peer, peer]),
  ];

  it('is what ships, and holds no bigint', () => {
    expect(readFileSync(new URL(`../../ts/generated/js/${scheme.id}.gen.ts`, import.meta.url), 'utf8')).toContain(
      translation,
    );
    expect(translation).not.toMatch(/Big|\b\d+n\b/);
  });

  it('takes the same branches, reads the same addresses and leaves the same memory for every secret', () => {
    const { exports, traceOf } = runTraced(translation);
    const exchange = on(exports);
    exchange.keygen(); // Builds the public table.
    for (const operation of operations(exchange)) {
      const observations = secrets.map((secret) => {
        const trace = traceOf(() => operation(secret));
        return `${trace} ${Buffer.from(exports.memory.buffer).toString('base64')}`;
      });
      expect(new Set(observations).size).toBe(1);
    }
  });

  it.each([
    ['branch', 'if (u8[start + 9] & 1) g0 += 0;'],
    ['choice', 'g0 += u8[start + 9] & 1 ? 0 : 0;'],
    ['address', 'u8[u8[start + 9]];'],
  ])('would show a planted %s', (_, leak) => {
    const leaky = translation
      .replace(/return \{ memory.*/, (exports) => exports.replace('return', 'const honest ='))
      .concat(`const start = honest.buffer_start();
        return { ...honest, scalar_mults() { ${leak} } };`);
    const { exports, traceOf } = runTraced(leaky);
    const traces = [2, 3].map((byte) => traceOf(() => on(exports).scalarMult(secrets[0].with(9, byte), peer)));
    expect(traces[0]).not.toBe(traces[1]);
  });

  // JavaScript does not trap when the stack overflows, and the translator borrows the stack's last bytes.
  it('leaves the far end of its stack unused by a full batch', () => {
    const exports = run(translation);
    const margin = new Uint8Array(exports.memory.buffer, 8, 1024);
    const engine = new WebAssembly.Instance(new WebAssembly.Module(shipped(name))).exports;
    let touched = false;
    const watched = {
      ...exports,
      trusted() {
        touched ||= margin.some(Boolean);
        return 1;
      },
    };
    const batch = Array(16).fill(secrets[0]);
    const results = (exchange) => [
      exchange.getPublicKeys(batch),
      exchange.getSharedSecrets(batch, Array(16).fill(peer)),
    ];
    expect(results(on(watched))).toEqual(results(on(engine)));
    expect(touched).toBe(false);
  });
});
