// Recomputes the papers' tables. Arguments choose papers by name; --quick leaves out what is slow.
import { parseArgs } from 'node:util';
import { bernsteinTables } from './bernstein.ts';
import { fourWayTables } from './four-way.ts';
import { grangerScottTables } from './granger-scott.ts';
import { grpTables } from './grp.ts';
import { printTable, type Table, type Verdict } from './report.ts';
import { rnsTables } from './rns.ts';
import { rnsHardwareTables } from './rns-hardware.ts';

const { values, positionals } = parseArgs({ options: { quick: { type: 'boolean' } }, allowPositionals: true });
const papers = new Map<string, Table[]>([
  ['rns', rnsTables],
  ['grp', grpTables({ quick: values.quick ?? false })],
  ['granger-scott', grangerScottTables],
  ['bernstein', bernsteinTables],
  ['four-way', fourWayTables],
  ['rns-hardware', rnsHardwareTables],
]);

const unknown = positionals.find((name) => !papers.has(name));
if (unknown) {
  console.error(`There is no paper named ${unknown}; choose from ${[...papers.keys()].join(', ')}.`);
  process.exit(2);
}

const isChosen = (name: string): boolean =>
  positionals.length > 0 ? positionals.includes(name) : !(values.quick && name === 'rns-hardware');
const tables = [...papers].flatMap(([name, list]) => (isChosen(name) ? list : []));
const verdicts = tables.flatMap(printTable);
const tally = (verdict: Verdict): number => verdicts.filter((other) => other === verdict).length;
console.log(
  `\n${verdicts.length} figures: ${tally('equal')} equal, ${tally('close')} close, ${tally('explained')} explained, ` +
    `${tally('shown')} only shown, ${tally('UNEXPLAINED')} unexplained.`,
);
if (values.quick) console.log('--quick left out the long counts of primes, and rns-hardware unless it was named.');
console.log("The papers' timings are left out: npm run bench:native sets them beside ours.");
if (tally('UNEXPLAINED') > 0) process.exitCode = 1;
