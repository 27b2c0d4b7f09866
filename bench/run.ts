/**
 * `npm run bench [-- words and options]` times every scheme beside its peers, from bytes in to bytes out.
 *   node, node26, chromium, firefox, bun or all   the runtimes; the default is this Node
 *   x25519, ed25519, ...                          only these schemes
 *   --lab                                         adds every back end
 *   --write                                       runs everything, and writes the manual's tables
 */
import { parseArgs } from 'node:util';
import { exportOf, schemes } from '../native/manifest/index.ts';
import { bundle } from '../scripts/bundle.ts';
import { figure, markdown, type Table, writeTables } from './markdown.ts';
import { systemOpenSsl } from './race/openssl.ts';
import type { Report } from './race/race.ts';
import { RUNTIMES } from './race/runtimes.ts';
import { startup } from './race/startup.ts';
import { tablesOf } from './race/tables.ts';

const { values, positionals } = parseArgs({
  options: { lab: { type: 'boolean' }, write: { type: 'boolean' } },
  allowPositionals: true,
});
const known = ['all', ...Object.keys(RUNTIMES), ...schemes.map(({ id }) => id)];
const words = values.write ? ['all'] : positionals;
if (!words.every((word) => known.includes(word))) throw new Error(`Choose from ${known.join(', ')}.`);

const namedRuntimes = Object.keys(RUNTIMES).filter((name) => words.includes(name) || words.includes('all'));
const runtimes = (namedRuntimes.length > 0 ? namedRuntimes : ['node']).map((name) => RUNTIMES[name]);
const namedSchemes = schemes.filter(({ id }) => words.includes(id));
const chosen = namedSchemes.length > 0 ? namedSchemes : schemes;

async function raceEverywhere(): Promise<Record<string, Report>> {
  const plan = { schemes: chosen.map(({ name }) => name), withLab: Boolean(values.lab || values.write) };
  const openSsl = plan.schemes.includes('P-521') ? systemOpenSsl() : undefined;
  const reports: Record<string, Report> = {};
  let openSslTime = Number.POSITIVE_INFINITY;
  for (const { title, race } of runtimes) {
    const name = title();
    console.log(`Racing in ${name}`);
    reports[name] = await race(plan);
    if (openSsl) openSslTime = Math.min(openSslTime, openSsl());
  }
  for (const report of openSsl ? Object.values(reports) : []) {
    report['P-521'].times['shared secret: tuned OpenSSL'] = openSslTime;
  }
  return reports;
}

function startupTable(): Table {
  const nodes = runtimes.flatMap(({ title, node }) => (node ? [{ title: title(), times: startup(node()) }] : []));
  const rows = Object.keys(nodes[0]?.times ?? {}).map((name) => [
    name,
    ...nodes.map(({ times }) => figure(times[name])),
  ]);
  return [['Milliseconds from import to the first X25519 secret', ...nodes.map(({ title }) => title)], ...rows];
}

async function sizeTable(): Promise<Table> {
  const rows = [['An app that imports only', 'Bundle', 'Compact', 'From `curvelane/js`', 'Wasm memory']];
  for (const scheme of chosen) {
    const name = exportOf(scheme);
    const sizes = await Promise.all([
      bundle(name, 'curvelane'),
      bundle(name, 'curvelane', ['curvelane-compact']),
      bundle(name, 'curvelane/js'),
    ]);
    rows.push([
      `\`${name}\``,
      ...sizes.map(({ gzipped }) => `${figure(gzipped / 1000)} KB`),
      `${scheme.memoryKiB} KiB`,
    ]);
  }
  return rows;
}

const { headline, ...tables } = tablesOf(await raceEverywhere());
Object.assign(tables, { size: await sizeTable() }, chosen === schemes && { startup: startupTable() });
for (const table of Object.values(tables).filter((each) => each.length > 1)) console.log(`\n${markdown(table)}`);
if (values.write) {
  writeTables('docs/performance.md', tables);
  writeTables('README.md', { headline });
}
