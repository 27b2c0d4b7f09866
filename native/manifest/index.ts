/** What the manifest yields. The builds, the package's entry points, the lab and the tests all read these lists. */
import { fieldModules } from './fields.ts';
import { schemes } from './schemes.ts';
import type { NativeBackend, Scheme, Unit, WasmBackend, WasmModule } from './types.ts';
import { unitOf } from './units.ts';

export type * from './types.ts';
export { fieldModules, schemes };

/** What a user writes to import a scheme: `import { exportOf(scheme) } from 'curvelane/subpathOf(scheme)'`. */
export const exportOf = ({ id }: Scheme): string => id.replace(/-./g, (start) => start[1].toUpperCase());
export const subpathOf = ({ id, subpath = id }: Scheme): string => subpath;

function moduleOf(scheme: Scheme, backend: WasmBackend, role: WasmModule['role']): WasmModule {
  return {
    name: `${scheme.id}-${backend.name}`,
    role,
    scheme,
    backend: backend.name,
    features: backend.features ?? [],
    unit: unitOf(scheme, backend, [`../wasm/${scheme.exports ?? scheme.kind}.h`]),
    stackKiB: backend.stackKiB ?? scheme.stackKiB,
    memoryKiB: backend.memoryKiB ?? scheme.memoryKiB,
  };
}

/** The modules of the schemes that ship as WebAssembly. */
export const schemeModules: readonly WasmModule[] = schemes.flatMap((scheme) => [
  ...scheme.defaults.map((backend) => moduleOf(scheme, backend, 'default')),
  ...scheme.lab.map((backend) => moduleOf(scheme, backend, 'lab')),
]);

export const jsModules: readonly WasmModule[] = schemes.map((scheme) => moduleOf(scheme, scheme.js, 'js'));

/** Every module that ships as WebAssembly. */
export const modules: readonly WasmModule[] = [...schemeModules, ...fieldModules];

export interface NativeUnit {
  scheme: Scheme;
  backend: NativeBackend;
  /** Its source, from native/. */
  path: string;
  /** The name of its backend_function. */
  symbol: string;
  unit: Unit;
}

export const nativeUnits: readonly NativeUnit[] = schemes.flatMap((scheme) =>
  (scheme.native?.backends ?? []).map((backend) => {
    const name = `${scheme.id}-${backend.name}`;
    const symbol = `curvelane_private_${name.replaceAll('-', '_')}`;
    const parameters = { ...scheme.native?.parameters, BACKEND_FUNCTION: symbol };
    const unit = unitOf(scheme, backend, ['lib/unit.h'], parameters);
    return { scheme, backend, path: `generated/units/${name}.gen.c`, symbol, unit };
  }),
);
