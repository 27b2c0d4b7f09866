import { schnorr, secp256k1 } from '@noble/curves/secp256k1.js';
import { sha256 } from '@noble/hashes/sha2.js';
import type { Peer } from '../peers.ts';
import { adapt } from './weierstrass.ts';

export const peer: Peer = { ...adapt(secp256k1, sha256), schnorr };
