/** The manifest's curves and schemes, as TypeScript that loads them. */
import { bitsOf, orderIsClamped } from '../../native/manifest/domains.ts';
import { type Curve, curves, type Group, schemes, type WasmBackend } from '../../native/manifest/index.ts';

const identifier = ({ id }: Curve, { name }: WasmBackend): string => `${id}_${name.replaceAll('-', '_')}`;

/** `root` is the way to ts/generated. */
function importOf(curve: Curve, backend: WasmBackend, root: string): string {
  const exported = backend === curve.js ? 'instantiate' : 'binary';
  const path = `${root}/binaries/${curve.id}-${backend.name}.gen.ts`;
  return `import { ${exported} as ${identifier(curve, backend)} } from '${path}';`;
}

function backendOf(curve: Curve, backend: WasmBackend): string {
  if (backend === curve.js) return `{ name: 'js', instantiate: ${identifier(curve, backend)} }`;
  return `/* @__PURE__ */ wasmBackend('${backend.name}', ${identifier(curve, backend)})`;
}

function factsOf({ name, domain, protocols, lowS = false }: Curve): string {
  return [
    `name: '${name}', bits: ${bitsOf(domain)}`,
    ...(protocols.includes('xdh') && orderIsClamped(domain) ? ['orderIsClamped: true'] : []),
    ...(protocols.includes('ecdsa') ? [`lowS: ${lowS}`] : []),
  ].join(', ');
}

/** A curve on the back ends that it tries. All its schemes share this, and so one instance of one module. */
export function boundCurve(curve: Curve, tried: readonly WasmBackend[]): string[] {
  const runner = `/* @__PURE__ */ new Runner([${tried.map((backend) => backendOf(curve, backend)).join(', ')}])`;
  return [
    "import { type BoundCurve, Runner } from '../../internal/runner.ts';",
    ...(tried.includes(curve.js) ? [] : ["import { wasmBackend } from '../../internal/wasm.ts';"]),
    ...tried.map((backend) => importOf(curve, backend, '..')),
    `export const curve: BoundCurve<never> = { ${factsOf(curve)}, runner: ${runner} };`,
  ];
}

/** What ts/group/group.ts needs to make a group. */
export function boundGroup({ id, domain, defaults }: Curve, { name, protocol }: Group): string[] {
  const backends = defaults.map((backend) => `/* @__PURE__ */ wasmBackend('${backend.name}', ${backend.name}, false)`);
  const facts = `name: '${name}', order: ${domain.order}n, isSec1: ${protocol === 'sec1_group'}`;
  return [
    "import { Runner } from '../../internal/runner.ts';",
    "import { wasmBackend } from '../../internal/wasm.ts';",
    ...defaults.map(
      ({ name: backend }) => `import { binary as ${backend} } from '../binaries/${id}-group-${backend}.gen.ts';`,
    ),
    `export const group = { ${facts}, runner: /* @__PURE__ */ new Runner<never>([${backends.join(', ')}]) };`,
  ];
}

/** The first scheme of each curve, which is enough to check its keys. */
export function everyCurve(): string[] {
  const firsts = curves.flatMap((curve) => schemes.find((scheme) => scheme.curve === curve) ?? []);
  return [
    ...firsts.map(({ exported, subpath }) => `import { ${exported} } from '../${subpath}.ts';`),
    `export const everyCurve = () => [${firsts.map(({ exported }) => exported).join(', ')}];`,
  ];
}

/** Every scheme, with a way to make it on any back ends, and with all of its own. */
export function everyImplementation(): string[] {
  const backendsOf = (curve: Curve): WasmBackend[] => [...curve.defaults, ...curve.lab, curve.js];
  const rows = schemes.map(({ name, kind, protocol, curve }) => {
    const backends = backendsOf(curve)
      .filter(({ protocols = curve.protocols }) => protocols.includes(protocol))
      .map(
        (backend) => `{ backend: ${backendOf(curve, backend)}, description: ${JSON.stringify(backend.description)} }`,
      );
    const on = `(backends: readonly Backend<never>[]) => ${protocol}({ ${factsOf(curve)}, runner: new Runner(backends) })`;
    return `  '${name}': { kind: '${kind}' as const, on: ${on}, backends: [${backends.join(', ')}] },`;
  });
  const protocols = new Set(schemes.map(({ protocol }) => protocol));
  return [
    "import { type Backend, Runner } from '../internal/runner.ts';",
    "import { wasmBackend } from '../internal/wasm.ts';",
    ...[...protocols].map((name) => `import { ${name} } from '../internal/protocols/${name}.ts';`),
    ...curves.flatMap((curve) => backendsOf(curve).map((backend) => importOf(curve, backend, '.'))),
    'export const everyScheme = {',
    ...rows,
    '};',
  ];
}
