/** The field modules in the checked build, where a broken magnitude traps. */
import { expect, test } from 'vitest';
import { fieldModules } from '../../native/manifest/index.ts';
import { f221, f521, f25519, grpField, primeField } from '../../ts/field/index.ts';
import { montgomery } from '../../ts/montgomery/index.ts';
import { compile } from '../../wasm/compile.ts';
import { checkField, OTHER_GRPS, PRIMES } from '../field/properties.ts';
import { backendOf, onBackends, TABLE_4 } from '../field/support.ts';
import { seededBytes } from '../support/bytes.ts';

test.each([
  ...Object.entries({ f221, f521, f25519 }).flatMap(([name, field]) => [
    [`${name}-fma`, [field]],
    [`${name}-hybrid`, [field]],
  ]),
  ...['prime-fma', 'prime-hybrid'].map((name) => [name, Object.values(PRIMES).map(primeField)]),
  ['field-grp', [...TABLE_4, ...OTHER_GRPS].map(grpField)],
])('%s keeps its bounds', async (name, fields) => {
  const module = fieldModules.find((candidate) => candidate.name === name);
  const backend = backendOf(await compile(module, { checked: true }));
  for (const plain of fields) {
    const checked = onBackends(plain, backend);
    checkField(checked);

    const bytes = seededBytes(name);
    const [scalar, point] = [bytes(plain.byteLength), bytes(plain.byteLength)];
    // In the smallest fields a random point may have small order, for which a batch gives null.
    const multiply = (field) =>
      montgomery({ field, A: 6n, baseU: 9n, cofactor: 8, scalarBits: 8 * field.byteLength }).getSharedSecrets(scalar, [
        point,
      ]);
    expect(multiply(checked)).toEqual(multiply(plain));
  }
});
