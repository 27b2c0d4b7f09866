/** From a row of the manifest to a translation unit. */
import type { Backend, Parameters, Scheme, Unit } from './types.ts';

export const SINGLE_PRODUCTS = 'field/products_single.h';
export const SAFEGCD = 'field/invert_safegcd.h';

export const kernelsHeader = (name: string): string => `generated/kernels/${name}.gen.h`;

/** The headers that give a back end's `fe` and its products. */
export function fieldHeaders({ lanes, kernels, products = SINGLE_PRODUCTS }: Backend): string[] {
  return [...(lanes ? [lanes] : []), ...kernels.map(kernelsHeader), products];
}

/** The layers in order, from the lanes to the protocol, and then `ending`, which gives the unit its entry points. */
export function unitOf(scheme: Scheme, backend: Backend, ending: readonly string[], parameters: Parameters = {}): Unit {
  const { doubleBoth, largeTable } = backend;
  return {
    description: `${scheme.name}, ${backend.name}: ${backend.description}`,
    parameters: {
      ...scheme.parameters,
      ...parameters,
      ...backend.parameters,
      ...(doubleBoth && { JOBS_IN_STEP: 2 }),
      ...(largeTable && { LARGE_WINDOW_BITS: largeTable.windowBits, LARGE_TABLE_AFTER: largeTable.after }),
      ...(largeTable?.firstPasses !== undefined && { BASE_PASSES: largeTable.firstPasses }),
    },
    headers: [
      ...fieldHeaders(backend),
      backend.inversion ?? SAFEGCD,
      `generated/curves/${scheme.curve}.gen.h`,
      ...(scheme.kind === 'signature' ? [kernelsHeader(`${scheme.curve}_order`)] : []),
      ...(backend.group ?? scheme.group),
      ...(doubleBoth ? [doubleBoth] : []),
      ...(largeTable ? [largeTable.layout] : []),
      scheme.protocol,
      ...ending,
    ],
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
