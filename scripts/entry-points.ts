/** The package's entry points: one for each scheme of the manifest, and the rest. */
import { readFileSync } from 'node:fs';
import { schemes } from '../native/manifest/index.ts';

/** Whether an entry point's code runs on WebAssembly alone, on WebAssembly or its translation, or on neither. */
type Runs = 'wasm' | 'either' | 'plain';

/** Each is a folder of dist/, which scripts/build.ts fills. */
export type Flavour =
  'node' | 'node-cjs' | 'esm' | 'cjs' | 'compact' | 'compact-cjs' | 'js' | 'js-cjs' | 'workerd' | 'edge-light';

/** Export conditions, as in package.json. The first that matches wins. */
interface Conditions {
  [condition: string]: Flavour | Conditions;
}

export interface EntryPoint {
  /** What a user imports, such as 'curvelane/js/keys'. */
  specifier: string;
  /** Its source in ts/, and its file in each flavour, without an extension. */
  file: string;
  conditions: Conditions;
}

// A host's own condition comes first, as its files are the only ones that run there.
const HOSTS = { workerd: 'workerd', 'edge-light': 'edge-light' } as const;
const USUAL = { import: 'esm', require: 'cjs' } as const;
const NODE = { node: { import: 'node' } } as const;
const COMPACT = { 'curvelane-compact': { import: 'compact', require: 'compact-cjs' } } as const;

// React Native gets CommonJS, which both Metro and its preset for Jest read.
const CONDITIONS: Readonly<Record<Runs | 'translated' | 'tool', Conditions>> = {
  wasm: { ...HOSTS, ...NODE, ...USUAL },
  either: { ...HOSTS, 'react-native': 'js-cjs', ...COMPACT, ...NODE, ...USUAL },
  plain: { 'react-native': 'js-cjs', ...USUAL },
  translated: { 'react-native': 'js-cjs', import: 'js', require: 'js-cjs' },
  tool: { import: 'node', require: 'node-cjs' },
};

function entryPoint(subpath: string, file: string, runs: keyof typeof CONDITIONS): EntryPoint {
  return { specifier: subpath ? `curvelane/${subpath}` : 'curvelane', file, conditions: CONDITIONS[runs] };
}

/** Those that an app imports, on any host. */
export const entryPoints: readonly EntryPoint[] = [
  entryPoint('', 'index', 'either'),
  ...[...new Set(schemes.map(({ subpath }) => subpath))].map((subpath) => entryPoint(subpath, subpath, 'either')),
  entryPoint('lab', 'lab/index', 'wasm'),
  entryPoint('field', 'field/index', 'wasm'),
  entryPoint('group', 'group/index', 'wasm'),
  entryPoint('montgomery', 'montgomery/index', 'wasm'),
  entryPoint('keys', 'keys/index', 'either'),
  entryPoint('noble', 'noble/index', 'either'),
  entryPoint('hpke', 'hpke/index', 'either'),
  entryPoint('js', 'index', 'translated'),
  entryPoint('js/keys', 'keys/index', 'translated'),
  entryPoint('sim', 'sim/index', 'plain'),
];

/** Those that set an app up, and run on Node alone. */
export const tools: readonly EntryPoint[] = [
  entryPoint('register', 'register/index', 'tool'),
  entryPoint('plugin', 'plugin/index', 'tool'),
];

/** What the tools put into an app. These are the package's `imports`, so nothing outside it can name them. */
export const runtime: readonly EntryPoint[] = [
  { specifier: '#wrappers', file: 'noble/wrappers/index', conditions: CONDITIONS.either },
  { specifier: '#schemes', file: 'index', conditions: CONDITIONS.either },
];

export function flavoursOf(conditions: Conditions): Flavour[] {
  return Object.values(conditions).flatMap((each) => (typeof each === 'string' ? [each] : flavoursOf(each)));
}

function targetsOf(conditions: Conditions, fileName: string): object {
  const targets = Object.entries(conditions).map(([condition, each]) => [
    condition,
    typeof each === 'string' ? `./dist/${each}/${fileName}` : targetsOf(each, fileName),
  ]);
  return Object.fromEntries(targets);
}

function exportsOf({ file, conditions }: EntryPoint): object {
  return { types: targetsOf(USUAL, `${file}.d.ts`), ...targetsOf(conditions, `${file}.js`) };
}

/** package.json as it is, but with the maps that follow from the list above. `typesVersions` serves old resolvers. */
export function packageJsonText(): string {
  const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const keyOf = ({ specifier }: EntryPoint): string => specifier.replace(/^curvelane/, '.');
  const exported = [...entryPoints, ...tools];
  const exports = [...exported.map((entry) => [keyOf(entry), exportsOf(entry)]), ['./package.json', './package.json']];
  const types = exported.slice(1).map((entry) => [keyOf(entry).slice('./'.length), [`./dist/cjs/${entry.file}.d.ts`]]);
  const imports = runtime.map(({ specifier, file, conditions }) => [specifier, targetsOf(conditions, `${file}.js`)]);
  const maps = {
    imports: Object.fromEntries(imports),
    exports: Object.fromEntries(exports),
    typesVersions: { '*': Object.fromEntries(types) },
  };
  return `${JSON.stringify({ ...manifest, ...maps }, undefined, 2)}\n`;
}
