import { p256, p384, p521 } from '@noble/curves/nist.js';
import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import { adapt } from './weierstrass.ts';

export const peers = { 'P-256': adapt(p256, sha256), 'P-384': adapt(p384, sha384), 'P-521': adapt(p521, sha512) };
