export { ed25519 as signatures, x25519 as exchange } from '@noble/curves/ed25519.js';
