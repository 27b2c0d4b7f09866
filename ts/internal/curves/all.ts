import type { ExchangeExports } from '../jobs.ts';
import type { Backend } from '../runner.ts';
import type { SignatureScheme } from '../signatures/types.ts';
import type { KeyExchange } from '../types.ts';
import { e521On } from './e521.ts';
import { ed25519On } from './ed25519.ts';
import { p521On } from './p521.ts';
import { x25519On } from './x25519.ts';

/** Each key exchange on any back ends, by its name in the manifest. For the lab and the tests. */
export const exchangesOn: Readonly<Record<string, (backends: readonly Backend<ExchangeExports>[]) => KeyExchange>> = {
  X25519: x25519On,
  'P-521': p521On,
  'E-521': e521On,
};

/** The same for each signature scheme. */
export const signaturesOn: Readonly<Record<string, (backends: readonly Backend<never>[]) => SignatureScheme>> = {
  Ed25519: ed25519On,
};
