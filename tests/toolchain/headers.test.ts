/** A header that lacks what it needs, or is given what it cannot take, stops the build with a message of its own. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { curveModules, nativeUnits } from '../../native/manifest/index.ts';
import { unitText } from '../../native/manifest/units.ts';
import { clang, EMULATION } from '../native/builds.ts';

const NATIVE = fileURLToPath(new URL('../../native', import.meta.url));
const WASM = ['--target=wasm32', '-ffreestanding', '-msimd128', '-mrelaxed-simd'];
/** The emulated intrinsics are far quicker to parse than the compiler's own. */
const X86 = ['-mavx2', ...EMULATION];

/** 'refused' if the first error is one that we wrote, 'compiles' if there is none, and else that error. */
function verdict(text, flags) {
  const args = ['-std=c11', '-O1', '-fsyntax-only', `-I${NATIVE}`, `-I${NATIVE}/include`, '-ferror-limit=1', ...flags];
  const { stderr } = spawnSync(clang(), [...args, '-xc', '-'], { input: text, encoding: 'utf8' });
  const error = stderr.match(/error: (.*)/)?.[1];
  if (error === undefined) return 'compiles';
  return /^".* needs .*"$|^static assertion failed.*: \w/.test(error) ? 'refused' : error;
}

const HEADERS = ['native', 'wasm'].flatMap((top) =>
  readdirSync(`${NATIVE}/../${top}`, { recursive: true })
    .filter((path) => path.endsWith('.h') && !/^build|kernels\/|backends\.gen/.test(path))
    .map((path) => `${top}/${path}`),
);

test.each(HEADERS)('%s alone compiles, or says what it needs', (path) => {
  const flags = /x86|lib\/|study|quad/.test(path) ? X86 : WASM;
  expect(['compiles', 'refused']).toContain(verdict(`#include "../${path}"\n`, flags));
});

test.each([
  ['more jobs than share an inversion', { parameters: { JOBS_MAX: 17 } }],
  ["another prime's kernels", { headers: ['generated/kernels/p221_8x28.gen.h'] }],
])('a unit with %s is refused', (_, { parameters = {}, headers = [] }) => {
  const { unit } = nativeUnits.find(({ path }) => path.includes('p521-portable32'));
  const changed = {
    ...unit,
    parameters: { ...unit.parameters, ...parameters },
    headers: [...headers, ...unit.headers.slice(headers.length)],
  };
  expect(verdict(unitText(changed), X86)).toBe('refused');
});

const WITH_FORMULAS = new Map(
  [
    ...nativeUnits.map(({ path, unit }) => ({ name: path, unit, flags: X86 })),
    ...curveModules.map(({ name, unit }) => ({ name, unit, flags: WASM })),
  ].map((each) => [each.unit.headers.filter((header) => /^(group|study)/.test(header)).join(), each]),
);

test.each([...WITH_FORMULAS.values()])('the formulas of $name refuse a curve with another a', ({ unit, flags }) => {
  const another = (name) => `#ifdef CURVE_${name}_A\n#undef CURVE_${name}_A\n#define CURVE_${name}_A 5\n#endif\n`;
  const text = unitText(unit).replace(/.*generated\/curves.*\n/, `$&${another('WEIERSTRASS')}${another('EDWARDS')}`);
  expect(verdict(text, flags)).toBe('refused');
});
