/** Builds dist/ from ts/. tsc writes the declarations, and Rolldown each flavour of the code. */
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'rolldown';
import { curves, type Feature, jsModules, modules } from '../native/manifest/index.ts';
import { binaryOf } from '../wasm/compile.ts';
import { entryPoints, type Flavour, flavoursOf, runtime, tools } from './entry-points.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const DIST = join(ROOT, 'dist');

/** Every file that imports a module, or looks for runtime.js, lies one folder deep in its flavour. */
const TO_DIST = '../..';

type Format = 'esm' | 'cjs';

interface Recipe {
  format: Format;
  platform?: 'node';
  /** The folder of ts/generated whose curves take the place of the defaults. */
  replacements?: 'compact' | 'js';
  /**
   * For a host that compiles no bytes at run time, and takes an imported .wasm file as a compiled module. It refuses to
   * start if one is invalid. So a module that it may be too old for is left empty, and fails like any missing back end.
   */
  host?: { suffix: string; mayLack: readonly Feature[] };
}

const RECIPES: Readonly<Record<Flavour, Recipe>> = {
  node: { format: 'esm', platform: 'node' },
  'node-cjs': { format: 'cjs', platform: 'node' },
  esm: { format: 'esm' },
  cjs: { format: 'cjs' },
  compact: { format: 'esm', replacements: 'compact' },
  'compact-cjs': { format: 'cjs', replacements: 'compact' },
  js: { format: 'esm', replacements: 'js' },
  'js-cjs': { format: 'cjs', replacements: 'js' },
  workerd: { format: 'esm', host: { suffix: '', mayLack: ['wide-arithmetic'] } },
  // Next.js runs edge routes locally on the developer's own Node, and Node 20 has no relaxed SIMD.
  'edge-light': { format: 'esm', host: { suffix: '?module', mayLack: ['wide-arithmetic', 'relaxed-simd'] } },
};

function write(path: string, text: string): void {
  mkdirSync(dirname(join(DIST, path)), { recursive: true });
  writeFileSync(join(DIST, path), text);
}

/** Bundlers take `sideEffects` from the nearest package.json, so it is repeated here. */
function markAsCommonJs(folder: string): void {
  write(`${folder}/package.json`, `${JSON.stringify({ type: 'commonjs', sideEffects: false })}\n`);
}

function writeDeclarations(): void {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { cwd: ROOT, stdio: 'inherit' });
  for (const path of readdirSync(join(DIST, 'esm'), { recursive: true, encoding: 'utf8' })) {
    if (!path.endsWith('.d.ts')) continue;
    // tsc leaves `.ts` in their imports, which not every consumer resolves.
    const text = readFileSync(join(DIST, 'esm', path), 'utf8').replace(/\.ts(["'][;)])/g, '.js$1');
    for (const format of ['esm', 'cjs']) write(join(format, path), text);
  }
}

/** The tools name these two by their paths. From here, the host resolves the rest by its own export conditions. */
function writeRuntime(): void {
  write('runtime.js', runtime.map(({ specifier }) => `export * from '${specifier}';\n`).join(''));
  write('runtime.cjs', runtime.map(({ specifier }) => `Object.assign(exports, require('${specifier}'));\n`).join(''));
}

/** Chooses a flavour's curves, and points to the modules that all flavours share. */
function flavouring({ format, replacements, host }: Recipe): Plugin {
  const moduleAt =
    (path: string) =>
    ({ name }: { name: string }) =>
      basename(path) === `${name}.gen.ts`;
  return {
    name: 'flavouring',
    resolveId(source, importer) {
      if (source.startsWith(TO_DIST) && source.includes('.wasm')) return { id: source, external: true };
      const translation = jsModules.find(moduleAt(source));
      if (translation) return { id: `${TO_DIST}/translations/${format}/${translation.name}.js`, external: true };
      return replacements && source.includes('/defaults/')
        ? this.resolve(source.replace('defaults', replacements), importer)
        : null;
    },
    load(path) {
      const module = modules.find(moduleAt(path));
      if (!host || !module) return null;
      if (module.features.some((each) => host.mayLack.includes(each))) return "export const binary = () => '';";
      return `export { default as binary } from '${TO_DIST}/wasm/${module.name}.wasm${host.suffix}';`;
    },
  };
}

const ofCurves = (ids: string): string => `(ts.(${ids})|(defaults|compact|js).(${ids}).gen).ts$`;

/**
 * What the schemes share is one file, of which a bundler drops the unused parts, and each curve is one more, so that an
 * app can load it late. CommonJS is not shaken, so it stays in pieces. Node takes a millisecond for each ES module,
 * which is longer than it takes to skip a curve's text, so its curves share three.
 */
function chunksOf({ format, platform }: Recipe): { name: string; test: RegExp }[] {
  const core = `internal.(${format === 'esm' ? 'protocols' : 'exchange'}|runner|wasm)`;
  const patterns =
    platform === 'node' && format === 'esm'
      ? {
          core: `${core}|${ofCurves('x25519')}`,
          nist: ofCurves('p\\d+|ecdsa'),
          curves: ofCurves(curves.map(({ id }) => id).join('|')),
        }
      : { core, ...Object.fromEntries(curves.map(({ id }) => [`curve-${id}`, ofCurves(id)])) };
  return Object.entries(patterns).map(([name, pattern]) => ({ name, test: new RegExp(pattern) }));
}

async function bundle(
  folder: string,
  recipe: Recipe,
  input: Record<string, string>,
  plugins: Plugin[] = [],
): Promise<void> {
  const { format, platform } = recipe;
  await build({
    cwd: ROOT,
    input,
    plugins,
    platform: platform ?? 'neutral',
    makeAbsoluteExternalsRelative: false,
    preserveEntrySignatures: 'strict',
    experimental: { attachDebugInfo: 'none' },
    treeshake: { moduleSideEffects: false },
    output: {
      dir: join(DIST, folder),
      format,
      // Without this mark, Babel's interop adds an export named `default`.
      esModule: true,
      chunkFileNames: 'shared/[name].js',
      codeSplitting: { groups: chunksOf(recipe) },
    },
  });
  if (format === 'cjs') markAsCommonJs(folder);
}

rmSync(DIST, { recursive: true, force: true });
writeDeclarations();
mkdirSync(join(DIST, 'wasm'));
for (const module of modules) copyFileSync(binaryOf(module), join(DIST, `wasm/${module.name}.wasm`));

writeRuntime();

// The translations are most of the package's size, so each format has one copy.
const translations = jsModules.map(({ name }) => [name, `ts/generated/binaries/${name}.gen.ts`]);
for (const format of ['esm', 'cjs'] as const)
  await bundle(`translations/${format}`, { format }, Object.fromEntries(translations));

for (const [flavour, recipe] of Object.entries(RECIPES)) {
  const entries = [...entryPoints, ...tools, ...runtime].filter(({ conditions }) =>
    flavoursOf(conditions).includes(flavour as Flavour),
  );
  const input = Object.fromEntries(entries.map(({ file }) => [file, `ts/${file}.ts`]));
  await bundle(flavour, recipe, input, [flavouring(recipe)]);
}
