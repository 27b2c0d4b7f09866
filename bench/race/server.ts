/** The race in Node or Bun, against node:crypto. Takes its plan and prints its report, both as JSON. */
import { nodeCrypto } from './node-crypto.ts';
import { race } from './race.ts';

console.log(JSON.stringify(await race(nodeCrypto, JSON.parse(process.argv[2]))));
