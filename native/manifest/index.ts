/** What the manifest yields. The builds, the package's entry points, the lab and the tests all read these lists. */
import { e521 } from './curves/e521.ts';
import { ed25519 } from './curves/ed25519.ts';
import { p256 } from './curves/p256.ts';
import { p384 } from './curves/p384.ts';
import { p521 } from './curves/p521.ts';
import { secp256k1 } from './curves/secp256k1.ts';
import { x448 } from './curves/x448.ts';
import { x25519 } from './curves/x25519.ts';
import { fieldModules } from './fields.ts';
import { LONG_SUMS, PROTOCOLS } from './protocols.ts';
import type { Curve, Group, NativeBackend, Scheme, Unit, WasmBackend, WasmModule } from './types.ts';
import { unitOf } from './units.ts';

export type * from './types.ts';
export { fieldModules };

export const curves: readonly Curve[] = [x25519, x448, p256, p384, p521, e521, ed25519, secp256k1];

export const schemes: readonly Scheme[] = curves.flatMap((curve) =>
  curve.protocols.map((protocol) => {
    const { kind, names } = PROTOCOLS[protocol];
    const own = { name: curve.name, exported: curve.id, subpath: curve.id, ...names?.(curve) };
    return { ...own, subpath: curve.subpath ?? own.subpath, kind, protocol, curve };
  }),
);

function moduleOf(curve: Curve, backend: WasmBackend, role: WasmModule['role']): WasmModule {
  const { protocols = curve.protocols } = backend;
  const layers = protocols.map((protocol) => PROTOCOLS[protocol]);
  const exports = layers.flatMap((layer) => layer.exports).map((name) => `../wasm/${name}.h`);
  return {
    name: `${curve.id}-${backend.name}`,
    role,
    curve,
    schemes: schemes.filter((scheme) => scheme.curve === curve && protocols.includes(scheme.protocol)),
    backend: backend.name,
    features: backend.features ?? [],
    unit: unitOf(curve, backend, layers, exports),
    stackKiB: backend.stackKiB ?? curve.stackKiB,
    memoryKiB: backend.memoryKiB ?? curve.memoryKiB,
  };
}

/** The modules of the curves that ship as WebAssembly. */
export const curveModules: readonly WasmModule[] = curves.flatMap((curve) => [
  ...curve.defaults.map((backend) => moduleOf(curve, backend, 'default')),
  ...curve.lab.map((backend) => moduleOf(curve, backend, 'lab')),
]);

export const jsModules: readonly WasmModule[] = curves.map((curve) => moduleOf(curve, curve.js, 'js'));

function groupModuleOf(curve: Curve, group: Group, backend: WasmBackend): WasmModule {
  const own = { ...backend, doubleBoth: undefined };
  return {
    name: `${curve.id}-group-${backend.name}`,
    role: 'default',
    curve,
    schemes: [],
    group,
    backend: backend.name,
    features: backend.features ?? [],
    unit: unitOf(curve, own, [{ header: group.protocol, parameters: LONG_SUMS }], ['../wasm/elements.h']),
    stackKiB: group.stackKiB,
    memoryKiB: group.memoryKiB,
  };
}

export const groupModules: readonly WasmModule[] = curves.flatMap((curve) => {
  const { group, defaults } = curve;
  return group ? defaults.map((backend) => groupModuleOf(curve, group, backend)) : [];
});

/** Every module that ships as WebAssembly. */
export const modules: readonly WasmModule[] = [...curveModules, ...groupModules, ...fieldModules];

export interface NativeUnit {
  curve: Curve;
  backend: NativeBackend;
  /** Its source, from native/. */
  path: string;
  /** The name of its backend_function. */
  symbol: string;
  unit: Unit;
}

/** The C library has only key exchanges. */
export const nativeUnits: readonly NativeUnit[] = curves.flatMap((curve) =>
  (curve.native?.backends ?? []).map((backend) => {
    const name = `${curve.id}-${backend.name}`;
    const symbol = `curvelane_private_${name.replaceAll('-', '_')}`;
    const exchanges = curve.protocols.map((protocol) => PROTOCOLS[protocol]).filter(({ kind }) => kind === 'exchange');
    const parameters = { ...curve.native?.parameters, BACKEND_FUNCTION: symbol, ...backend.parameters };
    const unit = unitOf(curve, { ...backend, parameters }, exchanges, ['lib/unit.h']);
    return { curve, backend, path: `generated/units/${name}.gen.c`, symbol, unit };
  }),
);
