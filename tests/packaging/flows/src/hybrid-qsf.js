export { QSF_ml_kem768_p256 as kem } from 'post-quantum/hybrid.js';
