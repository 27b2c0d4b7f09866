export { x448 as exchange } from '@noble/curves/ed448.js';
