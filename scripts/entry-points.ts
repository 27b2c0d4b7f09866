/** The package's entry points: one for each scheme of the manifest, and the rest. */
import { readFileSync } from 'node:fs';
import { schemes, subpathOf } from '../native/manifest/index.ts';

/** The conditions under which some files differ from those of `import` or `require`. */
export type Variant = 'workerd' | 'edge-light' | 'react-native';
const COMPACT = 'curvelane-compact';
export type Condition = Variant | 'import' | 'require';

export interface EntryPoint {
  /** What a user imports, such as 'curvelane/js/keys'. */
  specifier: string;
  /** Paths from the package's root. Each file has its types beside it. */
  targets: Partial<Record<Variant, string>> & Record<'import' | 'require', string>;
  /** The same under the condition 'curvelane-compact', for an entry point that has key exchanges or signatures. */
  compact?: Record<'import' | 'require', string>;
}

/** Whether an entry point's code runs on WebAssembly alone, on WebAssembly or its translation, or on neither. */
type Runs = 'wasm' | 'either' | 'plain';

function entryPoint(subpath: string, file: string, runs: Runs): EntryPoint {
  const target = (folder: string): string => `./dist/${folder}/${file}.js`;
  return {
    specifier: subpath ? `curvelane/${subpath}` : 'curvelane',
    targets: {
      ...(runs !== 'plain' && { workerd: target('workerd'), 'edge-light': target('edge-light') }),
      ...(runs !== 'wasm' && { 'react-native': target(runs === 'either' ? 'react-native' : 'cjs') }),
      import: target('esm'),
      require: target('cjs'),
    },
    ...(runs === 'either' && { compact: { import: target('compact'), require: target('compact-cjs') } }),
  };
}

export const schemeSubpaths: readonly string[] = [...new Set(schemes.map(subpathOf))];

export const entryPoints: readonly EntryPoint[] = [
  entryPoint('', 'index', 'either'),
  ...schemeSubpaths.map((subpath) => entryPoint(subpath, subpath, 'either')),
  entryPoint('lab', 'lab/index', 'wasm'),
  entryPoint('field', 'field/index', 'wasm'),
  entryPoint('montgomery', 'montgomery/index', 'wasm'),
  entryPoint('keys', 'keys/index', 'either'),
  entryPoint('noble', 'noble/index', 'either'),
  entryPoint('hpke', 'hpke/index', 'either'),
  entryPoint('js', 'js/index', 'plain'),
  entryPoint('js/keys', 'js/keys', 'plain'),
  entryPoint('sim', 'sim/index', 'plain'),
];

/** The first condition that matches wins. A host's own comes first, as its files are the only ones that run there. */
function conditionsOf({ targets: { import: esm, require: cjs, ...hosts }, compact }: EntryPoint): object {
  return { ...hosts, ...(compact && { [COMPACT]: compact }), import: esm, require: cjs };
}

/** package.json as it is, but with the maps that follow from the list above. `typesVersions` serves old resolvers. */
export function packageJsonText(): string {
  const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const keyOf = ({ specifier }: EntryPoint): string => specifier.replace(/^curvelane/, '.');
  const exports = [
    ...entryPoints.map((entry) => [keyOf(entry), conditionsOf(entry)]),
    ['./package.json', './package.json'],
  ];
  const types = entryPoints
    .slice(1)
    .map((entry) => [keyOf(entry).slice('./'.length), [entry.targets.require.replace(/\.js$/, '.d.ts')]]);
  const maps = { exports: Object.fromEntries(exports), typesVersions: { '*': Object.fromEntries(types) } };
  return `${JSON.stringify({ ...manifest, ...maps }, undefined, 2)}\n`;
}
