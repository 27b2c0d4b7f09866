/** The orders of the groups that have signatures. */
import { schemes } from '../../manifest/index.ts';
import type { Header } from '../kernels/headers.ts';
import { scalarField } from '../kernels/scalar.ts';

const domains = new Set(schemes.filter(({ kind }) => kind === 'signature').map(({ curve }) => curve.domain));

export const headers: Header[] = [...domains].map(({ id, order }) =>
  scalarField(`${id}_order`, `Words modulo the order of ${id}.`, order),
);
