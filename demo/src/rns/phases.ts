import { COLORS } from '../ui/colors.ts';

export const ALGORITHM_NAMES = { sbmm: 'SBMM', montgomery: 'Montgomery' };

const PHASES: Record<string, { color: string; about: string }> = {
  Load: { color: COLORS.grey, about: 'Each channel takes its residue of the operands. Costs leave this out.' },
  Products: { color: COLORS.teal, about: 'Each channel multiplies its own words. No carry passes between them.' },
  'Split V': {
    color: COLORS.blue,
    about:
      'V is divided by Ma. Base a already holds the remainder; it crosses to base b, and the quotient crosses back.',
  },
  'Split U': {
    color: COLORS.violet,
    about: 'U is divided in the same way. Ma² is 2 modulo P, so adding its halves to those of V gives the pair (K, R).',
  },
  'Extend a → b': {
    color: COLORS.blue,
    about: "Montgomery's quotient crosses to base b: each of its n words is multiplied into each of n channels.",
  },
  'Extend b → a': { color: COLORS.violet, about: 'The result crosses back to base a, for another n² products.' },
};

/** The simulator's traces may gain phases. */
export function phaseOf(name: string): { color: string; about: string } {
  return PHASES[name] ?? { color: COLORS.grey, about: '' };
}
