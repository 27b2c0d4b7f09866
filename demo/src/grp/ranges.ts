/** The least and the most that the page takes for each setting of a search. */
export const RANGES = {
  bits: [16, 2048],
  w: [8, 128],
  q: [2, 8],
  limbs: [3, 23],
  l: [1, 128],
} as const;
