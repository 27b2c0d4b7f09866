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
  return {
    description: `${scheme.name}, ${backend.name}: ${backend.description}`,
    parameters: { ...scheme.parameters, ...parameters, ...backend.parameters },
    headers: [
      ...fieldHeaders(backend),
      backend.inversion ?? SAFEGCD,
      `generated/curves/${scheme.curve}.gen.h`,
      ...(scheme.kind === 'signature' ? [kernelsHeader(`${scheme.curve}_order`)] : []),
      ...(backend.group ?? scheme.group),
      ...(backend.doubleBoth && scheme.kind === 'exchange' ? [backend.doubleBoth] : []),
      ...(backend.largeTable ? [backend.largeTable] : []),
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
