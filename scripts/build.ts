/**
 * Builds dist/ from ts/: `esm` and `cjs` whole, and for each other export condition only the files that differ.
 */
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { type Feature, modules, schemes } from '../native/manifest/index.ts';
import { binaryOf } from '../wasm/compile.ts';
import { entryPoints, schemeSubpaths } from './entry-points.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const DIST = join(ROOT, 'dist');

/** A relative specifier in what tsc emits, and the text that leads up to it. */
const SPECIFIER = /(?<=(?:from |import |import\(|require\()["'])\.\.?\/[^"']+/g;

const read = (path: string): string => readFileSync(join(DIST, path), 'utf8');

function write(path: string, text: string): void {
  mkdirSync(join(DIST, posix.dirname(path)), { recursive: true });
  writeFileSync(join(DIST, path), text);
}

function filesIn(folder: string, extension: string): string[] {
  return readdirSync(join(DIST, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith(extension));
}

function specifierFor(target: string, importer: string): string {
  const path = posix.relative(posix.dirname(importer), target);
  return path.startsWith('../') ? path : `./${path}`;
}

function compile(...flags: string[]): void {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const args = [tsc, '-p', 'tsconfig.build.json', ...flags];
  if (spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status !== 0) process.exit(1);
}

/** Bundlers take `sideEffects` from the nearest package.json, so it is repeated here. */
function markAsCommonJs(folder: string): void {
  write(`${folder}/package.json`, `${JSON.stringify({ type: 'commonjs', sideEffects: false })}\n`);
}

/** tsc leaves `.ts` in the imports of declarations, which not every consumer resolves. */
function writeDeclarations(): void {
  for (const path of filesIn('esm', '.d.ts')) {
    const text = read(`esm/${path}`).replace(SPECIFIER, (specifier) => specifier.replace(/\.ts$/, '.js'));
    write(`esm/${path}`, text);
    write(`cjs/${path}`, text);
  }
}

/** Writes the replacements, and a copy of each file of `base` that reaches one. All other files are shared with it. */
function writeVariant(folder: string, base: string, replacements: ReadonlyMap<string, string>): void {
  const sources = new Map(
    filesIn(base, '.js').map((path) => [path, replacements.get(path) ?? read(`${base}/${path}`)]),
  );
  const resolve = (specifier: string, importer: string): string => posix.join(posix.dirname(importer), specifier);
  const importsOf = (path: string): string[] =>
    (sources.get(path)?.match(SPECIFIER) ?? []).map((s) => resolve(s, path));

  // A set's iterator also visits what is added on the way.
  const differing = new Set(replacements.keys());
  for (const changed of differing) {
    for (const path of sources.keys()) if (importsOf(path).includes(changed)) differing.add(path);
  }

  for (const path of differing) {
    const text = (sources.get(path) as string).replace(SPECIFIER, (specifier) => {
      const target = resolve(specifier, path);
      const isShared = sources.has(target) && !differing.has(target);
      return isShared ? specifierFor(`${base}/${target}`, `${folder}/${path}`) : specifier;
    });
    write(`${folder}/${path}`, text);
  }

  for (const { targets, compact } of entryPoints) {
    const paths = [...Object.values(targets), ...Object.values(compact ?? {})].map((each) =>
      each.replace('./dist/', ''),
    );
    for (const path of paths.filter((each) => each.startsWith(`${folder}/`))) {
      const original = specifierFor(path.replace(folder, base), path);
      write(path.replace(/\.js$/, '.d.ts'), `export * from '${original}';\n`);
    }
  }
}

/**
 * These hosts compile no bytes at run time, and take an imported .wasm file as a compiled module. They refuse to start if
 * one of those is invalid. So a module that the host may be too old for stays as text, and fails like any missing back end.
 */
function writeHostVariant(condition: string, suffix: string, mayLack: readonly Feature[]): void {
  const imported = modules.filter(({ features }) => !features.some((feature) => mayLack.includes(feature)));
  const replacements = imported.map(({ name }): [string, string] => [
    `generated/binaries/${name}.gen.js`,
    `import binary from '../../../wasm/${name}.wasm${suffix}';\nexport { binary };\n`,
  ]);
  writeVariant(condition, 'esm', new Map(replacements));
  mkdirSync(join(DIST, 'wasm'), { recursive: true });
  for (const module of imported) copyFileSync(binaryOf(module), join(DIST, `wasm/${module.name}.wasm`));
}

/** The back ends are those of curvelane/js. It is CommonJS, which both Metro and React Native's preset for Jest read. */
function writeReactNative(): void {
  const redirects = schemes.map(({ id }): [string, string] => [
    `generated/defaults/${id}.gen.js`,
    `module.exports = require('../js/${id}.gen.js');\n`,
  ]);
  writeVariant('react-native', 'cjs', new Map(redirects));
  markAsCommonJs('react-native');
}

/** Each scheme keeps only its plainest back end. */
function writeCompact(): void {
  const replacing = (base: string): Map<string, string> =>
    new Map(
      schemes.map(({ id }) => [`generated/defaults/${id}.gen.js`, read(`${base}/generated/compact/${id}.gen.js`)]),
    );
  writeVariant('compact', 'esm', replacing('esm'));
  writeVariant('compact-cjs', 'cjs', replacing('cjs'));
  markAsCommonJs('compact-cjs');
}

/** What the curves share, in `esm/internal`. */
const SHARED = ['errors', 'bytes', 'options', 'keys', 'jobs', 'runner', 'exchange', 'wasm'];

/** Joins those files into core.js. Each leaves its exports behind, so that its importers still find them. */
function joinSharedFiles(): void {
  const resolveDir = join(DIST, 'esm/internal');
  const contents = SHARED.map((name) => `export * from './${name}.js';`).join('\n');
  buildSync({ stdin: { contents, resolveDir }, outfile: join(resolveDir, 'core.js'), bundle: true, format: 'esm' });
  for (const name of SHARED) {
    const path = `esm/internal/${name}.js`;
    const names = read(path).match(/(?<=^export (?:function|class|const) )\w+/gm) as string[];
    write(path, `export { ${names.join(', ')} } from './core.js';\n`);
  }
}

/**
 * Node takes most of a millisecond to load each ES module, which is most of the time to a first key. So a scheme's entry
 * point takes in all that it imports but core.js.
 */
function joinStartupFiles(): void {
  const external = [join(DIST, 'esm/internal/core.js')];
  for (const subpath of schemeSubpaths) {
    const outfile = join(DIST, `esm/${subpath}.js`);
    buildSync({ entryPoints: [outfile], outfile, external, allowOverwrite: true, bundle: true, format: 'esm' });
  }
  write('esm/index.js', read('esm/index.js').replace('./internal/errors.js', './internal/core.js'));
}

rmSync(DIST, { recursive: true, force: true });
compile();
compile(
  ...['--module', 'commonjs', '--moduleResolution', 'bundler', '--verbatimModuleSyntax', 'false'],
  ...['--outDir', 'dist/cjs', '--declaration', 'false', '--noCheck'],
);
markAsCommonJs('cjs');
writeDeclarations();
writeHostVariant('workerd', '', ['wide-arithmetic']);
// Next.js runs edge routes locally on the developer's own Node, and Node 20 has no relaxed SIMD.
writeHostVariant('edge-light', '?module', ['wide-arithmetic', 'relaxed-simd']);
writeReactNative();
writeCompact();
joinSharedFiles();
joinStartupFiles();
