import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { jsModules } from '../../native/manifest/index.ts';
import { translate } from '../../wasm/js/translate.ts';
import { otherScenariosOf, scenariosOf } from '../support/scenarios.ts';
import { exportsOf, shipped } from '../support/trace.ts';
import { run, runTraced } from './support.ts';

const backendOf = (exports) => ({ name: 'js', instantiate: () => exports });

describe.each(jsModules)('the translation of $name', (module) => {
  const translation = translate(shipped(module.name));

  it('is what ships, and holds no bigint', () => {
    const generated = readFileSync(
      new URL(`../../ts/generated/binaries/${module.name}.gen.ts`, import.meta.url),
      'utf8',
    );
    expect(generated).toContain(translation);
    expect(translation).not.toMatch(/Big|\b\d+n\b/);
  });

  it('takes the same branches, reads the same addresses and leaves the same memory for every secret', () => {
    const { exports, traceOf } = runTraced(translation);
    for (const { name, cases } of scenariosOf(module, backendOf(exports))) {
      cases[0]();
      const observations = cases.map(
        (each) => `${traceOf(each)} ${Buffer.from(exports.memory.buffer).toString('base64')}`,
      );
      expect(new Set(observations).size, name).toBe(1);
    }
  });

  // JavaScript does not trap when the stack overflows, and the translator borrows the stack's last bytes.
  it('gives the answers of its module, and leaves the far end of its stack unused', () => {
    const exports = run(translation);
    const margin = new Uint8Array(exports.memory.buffer, 8, 1024);
    const engine = exportsOf(shipped(module.name));
    let touched = false;
    const watched = { ...exports };
    for (const name of Object.keys(exports).filter((key) => key !== 'memory')) {
      watched[name] = (...args) => {
        const result = exports[name](...args);
        touched ||= margin.some(Boolean);
        return result;
      };
    }
    const results = (backend) =>
      [...scenariosOf(module, backend), ...otherScenariosOf(module, backend)].map(({ cases }) => cases[0]());
    expect(results(backendOf(watched))).toEqual(results(backendOf(engine)));
    expect(touched).toBe(false);
  });
});

it.each([
  ['branch', 'if (u8[start + 9] & 1) g0 += 0;'],
  ['choice', 'g0 += u8[start + 9] & 1 ? 0 : 0;'],
  ['address', 'u8[u8[start + 9]];'],
])('the trace would show a planted %s', (_, leak) => {
  const leaky = translate(shipped('x25519-js'))
    .replace(/return \{ memory.*/, (exports) => exports.replace('return', 'const honest ='))
    .concat(`const start = honest.buffer_start();
      return { ...honest, public_keys() { ${leak} } };`);
  const { exports, traceOf } = runTraced(leaky);
  const [{ cases }] = scenariosOf(jsModules[0], backendOf(exports));
  expect(new Set(cases.map(traceOf)).size).toBeGreaterThan(1);
});
