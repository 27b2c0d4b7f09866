/** `npm run build:native [-- preset]`. The environment variable CC chooses the compiler. */
import { relative } from 'node:path';
import { buildLibrary } from './cmake.ts';

const { library } = buildLibrary({ preset: process.argv[2], variables: { CURVELANE_STUDIES: 'OFF' } });
console.log(`Built ${relative(process.cwd(), library)}`);
