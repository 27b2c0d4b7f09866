/** What key files need to know of each curve. */
import { bitsOf } from '../../native/manifest/domains.ts';
import { curves, type Domain, type Weierstrass } from '../../native/manifest/index.ts';

const widthOf = (of: Domain): number => Math.ceil(bitsOf(of) / 8);

/** For the files that spell a curve out. Each number is big-endian hex, at the width of the field. */
export function domain(of: Domain, { a, b }: Weierstrass): string[] {
  const { p, order, base } = of;
  const numbers = { PRIME: p, A: (p + BigInt(a)) % p, B: b, ORDER: order, BASE_X: base.x, BASE_Y: base.y };
  return Object.entries(numbers).map(
    ([name, value]) => `export const ${name}: string = '${value.toString(16).padStart(2 * widthOf(of), '0')}';`,
  );
}

/** The table that ts/keys/curves.ts describes. */
export function keyFacts(): string[] {
  const ofSec1 = curves.filter((curve) => 'b' in curve.domain.equation);
  const rows = curves.map((curve) => {
    const { oid = '', ssh = '', cose = [] } = curve.identifiers;
    const identifiers = `oid: '${oid}', ssh: '${ssh}', cose: [${cose.join(', ')}]`;
    const numbers = ofSec1.includes(curve) ? curve.id : 'undefined';
    return `  '${curve.name}': { width: ${widthOf(curve.domain)}, ${identifiers}, domain: ${numbers} },`;
  });
  return [
    ...ofSec1.map(({ id }) => `import * as ${id} from './domains/${id}.gen.ts';`),
    `export type CurveName = ${curves.map(({ name }) => `'${name}'`).join(' | ')};`,
    'export const KEY_FACTS = {',
    ...rows,
    '} as const;',
  ];
}
