export { ml_kem768_x25519 as kem } from 'post-quantum/hybrid.js';
