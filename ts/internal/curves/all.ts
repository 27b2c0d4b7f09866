import type { ExchangeExports } from '../jobs.ts';
import type { Backend } from '../runner.ts';
import type { SignatureScheme } from '../signatures/types.ts';
import type { KeyExchange } from '../types.ts';
import { e521On } from './e521.ts';
import { ecdsaP256On, ecdsaP384On, ecdsaP521On } from './ecdsa.ts';
import { ed25519On } from './ed25519.ts';
import { p256On, p384On, p521On } from './nist.ts';
import { x448On, x25519On } from './xdh.ts';

/** Each key exchange on any back ends, by its name in the manifest. For the lab and the tests. */
export const exchangesOn: Readonly<Record<string, (backends: readonly Backend<ExchangeExports>[]) => KeyExchange>> = {
  X25519: x25519On,
  X448: x448On,
  'P-256': p256On,
  'P-384': p384On,
  'P-521': p521On,
  'E-521': e521On,
};

/** The same for each signature scheme. */
export const signaturesOn: Readonly<Record<string, (backends: readonly Backend<never>[]) => SignatureScheme>> = {
  Ed25519: ed25519On,
  'ECDSA P-256': ecdsaP256On,
  'ECDSA P-384': ecdsaP384On,
  'ECDSA P-521': ecdsaP521On,
};
