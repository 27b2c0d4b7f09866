import type { ComponentType } from 'preact';

export interface View {
  /** What follows the # in its address. */
  id: string;
  name: string;
  summary: string;
  load(): Promise<{ default: ComponentType }>;
}

export const VIEWS: readonly View[] = [
  {
    id: 'race',
    name: 'Race',
    summary: 'Every back end against noble-curves, tiny-secp256k1, libsodium and WebCrypto, on every curve.',
    load: () => import('./race/view.tsx'),
  },
  {
    id: 'multiplication',
    name: 'Multiplication',
    summary: 'Where the time goes: ways to multiply in a prime field, timed beside their word products.',
    load: () => import('./multiplication/view.tsx'),
  },
  {
    id: 'exchange',
    name: 'Key exchange',
    summary: 'Alice and Bob agree on a secret, and sign a message. Paste any key or signature, and see it checked.',
    load: () => import('./exchange/view.tsx'),
  },
  {
    id: 'ladder',
    name: '4-way ladder',
    summary: 'One step of X25519 spread over four vector lanes, bit by bit, with real values.',
    load: () => import('./ladder/view.tsx'),
  },
  {
    id: 'rns',
    name: 'RNS',
    summary: 'Multiplication with no carries between words, on a model of the chip that runs it.',
    load: () => import('./rns/view.tsx'),
  },
  {
    id: 'grp',
    name: 'GRP',
    summary: 'Find a prime whose shape halves the word products, and watch its limbs grow and shrink.',
    load: () => import('./grp/view.tsx'),
  },
];
