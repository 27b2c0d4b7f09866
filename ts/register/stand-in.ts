/** The module that importers get in place of one of noble's files. It has the same exports, with the curves wrapped. */
import type { CurveFile } from './curve-file.ts';

/** The wrappers and the schemes. scripts/build.ts writes it, and runtime.cjs beside it. */
export const RUNTIME: URL = new URL('../../runtime.js', import.meta.url);

/** The runtime's names for a curve's wrapper, and for the schemes that this takes. */
export function partsOf(curve: string, version: string): [wrapper: string, ...schemes: string[]] {
  const weierstrass = `wrapWeierstrass${Number.parseInt(version, 10)}`;
  if (curve === 'secp256k1') return [weierstrass, curve, 'ecdsaSecp256k1'];
  if (curve === 'schnorr') return ['wrapBip340', curve];
  if (curve === 'ed25519') return ['wrapEddsa', curve];
  if (curve === 'x25519' || curve === 'x448') return ['wrapXdh', curve];
  const bits = curve.replace(/^(sec)?p|r1$/g, '');
  return [weierstrass, `p${bits}`, `ecdsaP${bits}`];
}

/** `real` is a specifier for the file. `prelude` is a statement that gives the runtime the name `curvelane`. */
export function standInSource({ curves, version }: CurveFile, real: string, prelude: string): string {
  const wrapped = curves.map((curve) => {
    const [wrapper, ...schemes] = partsOf(curve, version).map((name) => `curvelane.${name}`);
    return `export const ${curve} = /* @__PURE__ */ ${wrapper}(noble.${curve}, '${version}', ${schemes.join(', ')});`;
  });
  const from = JSON.stringify(real);
  return [prelude, `import * as noble from ${from};`, `export * from ${from};`, ...wrapped].join('\n');
}
