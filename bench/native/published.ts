/** The cycle counts that the papers print, by the group of this benchmark that they belong beside. */
export interface Published {
  group: string;
  name: string;
  cycles: number;
  source: string;
}

const FOUR_WAY = 'Hisil, Egrice and Yassi; Skylake i9-7900X, median';
const MERSENNE = 'Granger and Scott; Haswell i7-4770, minimum';
const REPUNIT = 'Granger and Moss; Core 2 Duo at 2.2 GHz, mean';

export const published: readonly Published[] = [
  { group: 'X25519 shared secret', name: '4 x 2, AVX-512', cycles: 74_368, source: FOUR_WAY },
  { group: 'X25519 shared secret', name: '4 x 1, 9 limbs', cycles: 98_484, source: FOUR_WAY },
  { group: 'X25519 shared secret', name: '4 x 1, 10 limbs', cycles: 116_654, source: FOUR_WAY },
  { group: 'P-521 shared secret', name: '9 x 58', cycles: 1_108_000, source: MERSENNE },
  { group: 'P-521 shared secret', name: 'OpenSSL 1.0.2', cycles: 1_319_000, source: MERSENNE },
  { group: 'E-521 shared secret', name: '9 x 58', cycles: 943_000, source: MERSENNE },
  { group: 'Multiplication modulo 2^521 - 1', name: '9 x 58', cycles: 155, source: MERSENNE },
  { group: 'Squaring modulo 2^521 - 1', name: '9 x 58', cycles: 105, source: MERSENNE },
  { group: 'Multiplication near 244 bits', name: 'GRP, 5 limbs, c of weight 2', cycles: 96, source: REPUNIT },
  { group: 'Multiplication near 244 bits', name: 'GRP, 5 limbs, general c', cycles: 112, source: REPUNIT },
  { group: 'Multiplication near 244 bits', name: 'Curve25519, mpFq', cycles: 140, source: REPUNIT },
  { group: 'Multiplication near 256 bits', name: 'GRP, 7 limbs, c of weight 2', cycles: 165, source: REPUNIT },
  { group: 'Multiplication near 256 bits', name: 'GRP, 7 limbs, general c', cycles: 182, source: REPUNIT },
  { group: 'Multiplication near 256 bits', name: 'Montgomery, mpFq', cycles: 280, source: REPUNIT },
  { group: 'Multiplication near 384 bits', name: 'GRP, 11 limbs', cycles: 340, source: REPUNIT },
  { group: 'Multiplication near 384 bits', name: 'Montgomery, mpFq', cycles: 563, source: REPUNIT },
  { group: 'Multiplication near 512 bits', name: 'GRP, 11 limbs', cycles: 340, source: REPUNIT },
  { group: 'Multiplication near 512 bits', name: 'Montgomery, mpFq', cycles: 981, source: REPUNIT },
];
