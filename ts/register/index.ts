/**
 * `node --import curvelane/register`. There is no `load` hook here: in Node 22 and 24, merely having one takes
 * `require.cache` from CommonJS modules, and stops loaders such as tsx.
 */
import Module, { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { CurvelaneError } from '../internal/errors.ts';
import { withMembers } from '../noble/wrappers/members.ts';
import { curveFileAt } from './curve-file.ts';
import { IS_DEBUGGING, reporter } from './report.ts';
import { partsOf, RUNTIME, standInSource } from './stand-in.ts';

interface ResolveContext {
  conditions: Iterable<string>;
  parentURL: string | undefined;
}

type Resolve<Rest extends unknown[] = []> = (
  specifier: string,
  context: ResolveContext,
  ...rest: Rest
) => { url: string };

/** What this needs of Node's `Module`, beyond the types of Node 20. */
interface Loader {
  registerHooks?(hooks: { resolve: Resolve<[next: Resolve]> }): void;
  prototype: { exports: Record<string, unknown>; load(path: string): void };
}

const report = reporter(IS_DEBUGGING);
const standIns = new Set<string | undefined>();

// `import` and `require` share the CommonJS build, which neither can find half loaded by the other.
const PRELUDE = `import { createRequire } from 'node:module';
const curvelane = createRequire(${JSON.stringify(RUNTIME)})('./runtime.cjs');`;

/** Gives `import` a stand-in. */
const resolve: Resolve<[next: Resolve]> = (specifier, context, next) => {
  const resolved = next(specifier, context);
  const { url } = resolved;
  const isImport = [...context.conditions].includes('import') && !standIns.has(context.parentURL);
  const file = isImport && /^file:[^?#]*$/.test(url) ? curveFileAt(fileURLToPath(url)) : undefined;
  if (!file?.isModule) return resolved;
  report(file);
  if (file.curves.length === 0) return resolved;
  const standIn = `data:text/javascript,${encodeURIComponent(standInSource(file, url, PRELUDE))}`;
  standIns.add(standIn);
  return { ...resolved, url: standIn };
};

/** What `require` gives for the file at this path, once that is loaded. */
function wrapExports(exports: Record<string, unknown>, path: string): Record<string, unknown> {
  const file = curveFileAt(path);
  if (file) report(file);
  if (!file?.curves.length) return exports;
  const curvelane = createRequire(RUNTIME)('./runtime.cjs');
  const wrapped = file.curves.map((curve) => {
    const [wrapper, ...schemes] = partsOf(curve, file.version).map((name) => curvelane[name]);
    return [curve, wrapper(exports[curve], file.version, ...schemes)];
  });
  return withMembers(exports, Object.fromEntries(wrapped));
}

const { registerHooks, prototype } = Module as unknown as Loader;
if (!registerHooks) {
  const remedy = "upgrade it, or bundle the app with 'curvelane/plugin'";
  const message = `curvelane/register needs Node 22.15 or later, for module.registerHooks, and this is ${process.version}`;
  throw new CurvelaneError('UNSUPPORTED_RUNTIME', `${message}: ${remedy}`);
}

if (IS_DEBUGGING && !globalThis.WebAssembly) console.error('curvelane: without WebAssembly, every call falls through');

registerHooks({ resolve });

const { load } = prototype;
prototype.load = function (path) {
  load.call(this, path);
  this.exports = wrapExports(this.exports, path);
};
