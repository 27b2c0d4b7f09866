/** A header that lacks a parameter, or comes in the wrong order, stops the build with a message of its own. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { modules, nativeUnits } from '../../native/manifest/index.ts';
import { unitText } from '../../native/manifest/units.ts';
import { clang, EMULATION } from '../native/builds.ts';

const NATIVE = fileURLToPath(new URL('../../native', import.meta.url));
const WASM = ['--target=wasm32', '-ffreestanding', '-msimd128', '-mrelaxed-simd'];
/** The emulated intrinsics are far quicker to parse than the compiler's own. */
const X86 = ['-mavx2', ...EMULATION];

function compile(text, flags) {
  const args = ['-std=c11', '-O1', `-I${NATIVE}`, `-I${NATIVE}/include`, '-ferror-limit=1', ...flags, '-xc', '-'];
  return spawnSync(clang(), args, { input: text, encoding: 'utf8', maxBuffer: 2 ** 26 });
}

/** 'refused' if the first error is one that we wrote, 'compiles' if there is none, and else that error. */
function verdict(text, flags) {
  const error = compile(text, ['-fsyntax-only', ...flags]).stderr.match(/error: (.*)/)?.[1];
  if (error === undefined) return 'compiles';
  return /^".* needs .*"$|^static assertion failed.*: \w/.test(error) ? 'refused' : error;
}

/** The preprocessed program, whatever the order of its lines. */
const linesOf = (text, flags) =>
  compile(text, ['-E', '-P', ...flags])
    .stdout.split('\n')
    .filter(Boolean)
    .sort()
    .join('\n');

const HEADERS = ['native', 'wasm'].flatMap((top) =>
  readdirSync(`${NATIVE}/../${top}`, { recursive: true })
    .filter((path) => path.endsWith('.h') && !/^build|kernels\/|backends\.gen/.test(path))
    .map((path) => `${top}/${path}`),
);

test.each(HEADERS)('%s alone compiles, or says what it needs', (path) => {
  const flags = /x86|lib\/|study|quad/.test(path) ? X86 : WASM;
  expect(['compiles', 'refused']).toContain(verdict(`#include "../${path}"\n`, flags));
});

/** Units that differ only in their prime, limbs and ending fail alike, so one of each shape is tried. */
const shapeOf = ({ headers }) =>
  headers
    .slice(0, -1)
    .map((header) => (header.startsWith('generated') ? 'generated' : header))
    .join();
const UNITS = new Map(
  [
    ...nativeUnits.map(({ path, unit }) => ({ name: path, unit, flags: X86 })),
    ...modules.filter(({ scheme }) => scheme).map(({ name, unit }) => ({ name, unit, flags: WASM })),
  ].map((each) => [shapeOf(each.unit), each]),
);

/** Each unit takes dozens of compilations, so CI tries one for each protocol. */
const IN_CI = /^(x25519-fma|ed25519-fma|ecdsa-p256-fma|e521-schoolbook)$|p521-ifma/;

test.for([...UNITS.values()])(
  '$name is refused or unchanged when a line is lost or two are swapped',
  ({ name, unit, flags }, { skip }) => {
    skip(!process.env.CURVELANE_FULL && !IN_CI.test(name), 'left to npm run test:full');
    const lines = unitText(unit).match(/^#.*\n/gm);
    const whole = lines.join('');
    expect(verdict(whole, flags)).toBe('compiles');

    // Without its last line a unit merely has no entry points.
    const damaged = lines.slice(0, -1).flatMap((line, i) => [
      [`without ${line}`, lines.toSpliced(i, 1).join('')],
      [`with the next line before ${line}`, lines.toSpliced(i, 2, lines[i + 1], line).join('')],
    ]);
    const original = linesOf(whole, flags);
    const outcomes = damaged.map(([damage, text]) => {
      const outcome = verdict(text, flags);
      if (outcome !== 'compiles') return [damage, outcome];
      return [damage, linesOf(text, flags) === original ? 'unchanged' : 'silently changed'];
    });
    expect(outcomes.filter(([, outcome]) => outcome !== 'refused' && outcome !== 'unchanged')).toEqual([]);
    expect(outcomes.filter(([, outcome]) => outcome === 'refused').length).toBeGreaterThan(unit.headers.length);
  },
);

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
