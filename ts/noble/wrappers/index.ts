/**
 * All that a stand-in for one of noble's files imports, as '#wrappers'. It passes the schemes to the wrappers itself, so
 * that a bundler keeps only the curves in use.
 */
export * from '../../index.ts';
export { wrapXdh } from './exchange.ts';
export { wrapBip340, wrapEddsa } from './signatures.ts';
export { wrapWeierstrass1 } from './weierstrass1.ts';
export { wrapWeierstrass2 } from './weierstrass2.ts';
