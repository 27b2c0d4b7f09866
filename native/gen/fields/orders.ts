/** The orders of the groups that have signatures. */
import { curves } from '../curves.ts';
import type { Header } from '../kernels/headers.ts';
import { scalarField } from '../kernels/scalar.ts';

export const headers: Header[] = curves
  .filter(({ signs }) => signs)
  .map(({ name, numbers }) => scalarField(`${name}_order`, `Words modulo the order of ${name}.`, numbers.ORDER));
