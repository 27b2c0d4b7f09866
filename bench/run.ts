/**
 * `npm run bench [-- words and options]` times every scheme beside its peers, from bytes in to bytes out.
 *   node, node26, chromium, firefox, bun or all     the runtimes; the default is this Node
 *   cold, peers, libsecp256k1, groups, long, size   only these parts
 *   x25519, ecdsaP256, ...                          peers and size for only these schemes, by the names of their exports
 *   --lab                                           adds every back end
 *   --quick                                         a tenth of the time, for rough figures
 *   --write                                         runs everything, and writes the manual's tables
 */
import { parseArgs } from 'node:util';
import { markdown, writeTables } from './markdown.ts';
import { machineTable } from './race/machine.ts';
import { type Choice, PARTS, type Tables } from './race/parts.ts';
import { RUNTIMES } from './race/runtimes.ts';
import { SCHEMES } from './race/schemes.ts';

const { values: flags, positionals } = parseArgs({
  options: { lab: { type: 'boolean' }, quick: { type: 'boolean' }, write: { type: 'boolean' } },
  allowPositionals: true,
});
const known = ['all', ...[RUNTIMES, PARTS, SCHEMES].flatMap(Object.keys)];
if (!positionals.every((word) => known.includes(word))) throw new Error(`Choose from ${known.join(', ')}.`);
if (flags.write && positionals.length > 0) throw new Error('--write runs everything, and so takes no words.');

/** The keys that the command line names, or else the fallback. */
function named(items: object, fallback = Object.keys(items)): string[] {
  const keys = Object.keys(items).filter((key) => positionals.includes(key));
  return keys.length > 0 ? keys : fallback;
}

const runtimes = flags.write || positionals.includes('all') ? Object.keys(RUNTIMES) : named(RUNTIMES, ['node']);
const choice: Choice = {
  runtimes: runtimes.map((key) => RUNTIMES[key]),
  schemes: named(SCHEMES),
  withLab: Boolean(flags.lab),
  isForManual: Boolean(flags.write),
  patience: flags.quick ? 0.1 : 1,
};

const tables: Tables = { machine: machineTable(Boolean(flags.quick)) };
const namesSchemes = positionals.some((word) => word in SCHEMES);
const parts = namesSchemes ? named(PARTS, ['peers', 'size']) : named(PARTS);
for (const part of parts) Object.assign(tables, await PARTS[part](choice));

const { headline, ...page } = tables;
for (const table of Object.values(page).filter((each) => each.length > 1)) console.log(`\n${markdown(table)}`);
if (flags.write) {
  writeTables('docs/performance.md', page);
  writeTables('README.md', { headline });
}
