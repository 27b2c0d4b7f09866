/** Each takes one of noble's curves, its version and the schemes to use. A bundle so has only the curves that it wraps. */
export { wrapXdh } from './exchange.ts';
export { wrapBip340, wrapEddsa } from './signatures.ts';
export { wrapWeierstrass1 } from './weierstrass1.ts';
export { wrapWeierstrass2 } from './weierstrass2.ts';
