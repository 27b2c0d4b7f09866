/**
 * `npm run bench [-- words and options]` times every scheme beside its peers, from bytes in to bytes out.
 *   node, node26, chromium, firefox, bun, jsc or all   the runtimes; the default is this Node
 *   release, cold, peers, size                         only these parts
 *   x25519, ed25519, ...                               only these schemes
 *   --lab                                              adds every back end
 *   --quick                                            a tenth of the time, for rough figures
 *   --write                                            runs everything, and writes the manual's tables
 */
import { parseArgs } from 'node:util';
import { schemes } from '../native/manifest/index.ts';
import { markdown, writeTables } from './markdown.ts';
import { machineTable } from './race/machine.ts';
import { type Choice, PARTS, type Tables } from './race/parts.ts';
import { RUNTIMES } from './race/runtimes.ts';

const { values: flags, positionals } = parseArgs({
  options: { lab: { type: 'boolean' }, quick: { type: 'boolean' }, write: { type: 'boolean' } },
  allowPositionals: true,
});
const SCHEMES = Object.fromEntries(schemes.map((scheme) => [scheme.id, scheme]));
const known = ['all', ...[RUNTIMES, PARTS, SCHEMES].flatMap(Object.keys)];
if (!positionals.every((word) => known.includes(word))) throw new Error(`Choose from ${known.join(', ')}.`);
if (flags.write && positionals.length > 0) throw new Error('--write runs everything, and so takes no words.');

/** The items that the command line names, or else the fallback. */
function named<Item>(items: Readonly<Record<string, Item>>, fallback = Object.values(items)): Item[] {
  const names = Object.keys(items).filter((name) => positionals.includes(name));
  return names.length > 0 ? names.map((name) => items[name]) : fallback;
}

const choice: Choice = {
  runtimes: flags.write || positionals.includes('all') ? Object.values(RUNTIMES) : named(RUNTIMES, [RUNTIMES.node]),
  schemes: named(SCHEMES),
  withLab: Boolean(flags.lab || flags.write),
  patience: flags.quick ? 0.1 : 1,
};

const tables: Tables = { machine: machineTable(Boolean(flags.quick)) };
for (const part of named(PARTS)) Object.assign(tables, await part(choice));

const { headline, ...page } = tables;
for (const table of Object.values(page).filter((each) => each.length > 1)) console.log(`\n${markdown(table)}`);
if (flags.write) {
  writeTables('docs/performance.md', page);
  writeTables('README.md', { headline });
}
