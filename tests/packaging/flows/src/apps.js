export * as age from './age.js';
export * as hybridP256 from './hybrid-p256.js';
export * as hybridQsf from './hybrid-qsf.js';
export * as mls from './mls.js';
export * as mlsKem from './mls-kem.js';
export * as mlsNoble from './mls-noble.js';
export * as noise from './noise.js';
export * as xWing from './x-wing.js';
