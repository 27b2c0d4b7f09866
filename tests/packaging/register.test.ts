/** `node --import curvelane/register`, on every version of noble that it wraps. */
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { node26 } from '../../native/toolchain.ts';
import { TESTED_VERSIONS } from '../../ts/register/curve-file.ts';
import { expectAlike, expectSpedUp, printerOf } from '../register/compare.ts';
import { packageLikeNoble, projectOf } from '../register/project.ts';
import { run, SPIES } from './install.ts';
import { node22, TOOLS } from './tools.ts';

const REGISTER = ['--import', 'curvelane/register'];

/** The others take most of the time, and differ from P-256 and X25519 only in size. */
const SMALL_CURVES = ['secp256k1', 'schnorr', 'ed25519', 'x25519', 'p256'];
const MAIN_VERSIONS = ['1.2.0', '1.4.2', '1.6.0', '1.8.2', '1.9.7', '2.0.1', TESTED_VERSIONS.at(-1)];
const isFull = Boolean(process.env.CURVELANE_FULL);

/** Runs main.cjs of an app that has every version, and gives what it prints. */
function appOf(files) {
  const folder = projectOf(files);
  symlinkSync(join(TOOLS, 'node_modules'), join(folder, 'node_modules'));
  return async (node, flags = []) => JSON.parse(await run(inject('app'), node, [...flags, join(folder, 'main.cjs')]));
}

async function compare(node, version, loading, curves) {
  const name = `noble-${version}`;
  expect(JSON.parse(readFileSync(join(TOOLS, 'node_modules', name, 'package.json'))).version).toBe(version);
  const transcript = appOf({ 'main.cjs': printerOf({ name, version, loading, curves }) });
  const wrapped = await transcript(node, REGISTER);
  expectAlike(wrapped, await transcript(node));
  expectSpedUp(wrapped);
}

describe('an app cannot tell the wrapped noble from the real one', () => {
  it.each(TESTED_VERSIONS)('%s, by import', (version) =>
    compare(node26(), version, 'import', isFull || MAIN_VERSIONS.includes(version) ? undefined : SMALL_CURVES),
  );

  it.each(isFull ? TESTED_VERSIONS : MAIN_VERSIONS)('%s, by require', (version) =>
    compare(node26(), version, 'require', isFull ? undefined : SMALL_CURVES),
  );

  it('without WebAssembly', async () => {
    const transcript = appOf({
      'main.cjs': printerOf({ name: 'noble-1.9.7', version: '1.9.7', loading: 'import', curves: ['secp256k1'] }),
    });
    const wrapped = await transcript(node26(), [
      '--import',
      'data:text/javascript,delete globalThis.WebAssembly',
      ...REGISTER,
    ]);
    expectAlike(wrapped, await transcript(node26()));
    expect(wrapped.calls['secp256k1.sign, row 3, first choices']).toMatchObject({ wasm: 0, noble: 1 });
  });
});

describe.each([
  { name: 'Node 22', node: node22 },
  { name: 'Node 26', node: node26 },
])('$name', ({ node }) => {
  const tsx = createRequire(import.meta.url).resolve('tsx');

  it.each([
    ['alone', REGISTER],
    ['by --require', ['--require', 'curvelane/register']],
    ['before tsx', [...REGISTER, '--import', tsx]],
    ['after tsx', ['--import', tsx, ...REGISTER]],
  ])('%s, it reaches noble by every way in, and leaves require as it was', async (_, flags) => {
    const report = appOf({
      'required.mjs': "export { ed25519 } from 'noble-2.0.1/ed25519.js';",
      'main.cjs': `import(${JSON.stringify(SPIES)}).then(async ({ counts }) => {
        const ways = [
          require('noble-1.9.7/ed25519'), await import('noble-1.9.7/ed25519'), require('./required.mjs'),
          require('noble-2.5.1/ed25519.js'), await import('noble-2.5.1/ed25519.js'),
        ];
        const isFast = ways.map(({ ed25519 }) => {
          counts.wasm = 0;
          ed25519.getPublicKey(new Uint8Array(32));
          return counts.wasm > 0;
        });
        const isOneCurve = ways[3].ed25519 === ways[4].ed25519;
        const isCached = require.cache[require.resolve('noble-1.9.7/ed25519')].exports === ways[0];
        console.log(JSON.stringify({ isFast, isOneCurve, isCached, noble: counts.noble }));
      });`,
    });
    expect(await report(node(), flags)).toEqual({
      isFast: Array(5).fill(true),
      // tsx makes a second copy for `require`.
      isOneCurve: !flags.includes(tsx),
      isCached: true,
      noble: 0,
    });
  });

  it('leaves an untested version alone, and says so under CURVELANE_DEBUG', async () => {
    const folder = projectOf({
      ...packageLikeNoble('imported', '@noble/curves', '2.5.99'),
      ...packageLikeNoble('required', '@noble/curves', '3.0.0'),
      ...packageLikeNoble('tested', '@noble/curves', '2.5.1'),
      'main.cjs': `console.error = console.log;
        import('imported/ed25519.js').then(async (imported) => {
          const copies = [imported, require('required/ed25519.js'), await import('tested/ed25519.js')];
          console.log(copies.map(({ ed25519 }) => ed25519.getPublicKey(new Uint8Array(32)) === 'its own').join());
        });`,
    });
    const output = (env) => run(inject('app'), node(), [...REGISTER, join(folder, 'main.cjs')], env);
    expect(await output({})).toBe('true,true,false\n');
    expect((await output({ CURVELANE_DEBUG: '1' })).replaceAll(`${folder}/node_modules/`, '').split('\n', 3)).toEqual([
      'curvelane: @noble/curves 2.5.99 in imported: left alone, as this version has not been tested',
      'curvelane: @noble/curves 3.0.0 in required: left alone, as this version has not been tested',
      'curvelane: @noble/curves 2.5.1 in tested: sped up ed25519',
    ]);
    const args = ['--jitless', ...REGISTER, '--eval', '0'];
    const { stderr } = spawnSync(node(), args, { cwd: inject('app'), env: { CURVELANE_DEBUG: '1' }, encoding: 'utf8' });
    expect(stderr).toContain('without WebAssembly, every call falls through');
  });
});
