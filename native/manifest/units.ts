/** From a row of the manifest to a translation unit. */
import type { Protocol } from './protocols.ts';
import type { Backend, Curve, Unit, WasmModule } from './types.ts';

export const SINGLE_PRODUCTS = 'field/products_single.h';
export const SAFEGCD = 'field/invert_safegcd.h';

export const kernelsHeader = (name: string): string => `generated/kernels/${name}.gen.h`;

export const unitPath = ({ name }: WasmModule): string => `generated/modules/${name}.gen.c`;

/** The headers that give a back end's `fe` and its products. */
export function fieldHeaders({ lanes, kernels, products = SINGLE_PRODUCTS }: Backend): string[] {
  return [...(lanes ? [lanes] : []), ...kernels.map(kernelsHeader), products];
}

type Layer = Pick<Protocol, 'header' | 'parameters'>;

/** The layers in order, from the lanes to the protocols, and then `ending`, which gives the unit its entry points. */
export function unitOf(curve: Curve, backend: Backend, protocols: readonly Layer[], ending: readonly string[]): Unit {
  const { formulas, doubling, doubleBoth, largeTable, inversion = SAFEGCD } = { ...curve, ...backend };
  const hasScalars = protocols.some(({ parameters }) => parameters.SUM_TERMS_MAX);
  const headers = [
    ...fieldHeaders(backend),
    inversion,
    `generated/curves/${curve.domain.id}.gen.h`,
    hasScalars && kernelsHeader(`${curve.domain.id}_order`),
    ...formulas,
    doubling,
    doubleBoth,
    largeTable?.layout,
    ...protocols.map(({ header }) => `protocol/${header}.h`),
    ...ending,
  ];
  return {
    description: `${curve.name}, ${backend.name}: ${backend.description}`,
    parameters: {
      ...Object.assign({}, ...protocols.map(({ parameters }) => parameters)),
      ...curve.parameters,
      ...backend.parameters,
      ...(doubleBoth && { JOBS_IN_STEP: 2 }),
      ...(largeTable && { LARGE_WINDOW_BITS: largeTable.windowBits, LARGE_TABLE_AFTER: largeTable.after }),
      ...(largeTable?.firstPasses !== undefined && { BASE_PASSES: largeTable.firstPasses }),
    },
    headers: [...new Set(headers.filter((header) => typeof header === 'string'))],
  };
}

export function unitText({ description, parameters, headers }: Unit): string {
  const lines = [
    `/* ${description}.\n * Generated from native/manifest. Do not edit. */`,
    ...Object.entries(parameters).map(([name, value]) => `#define ${name} ${value}`),
    ...headers.map((header) => `#include "${header}"`),
  ];
  return `${lines.join('\n')}\n`;
}
