/** Tables for the terminal, and for the places in the manual that a benchmark owns. */
import { readFileSync, writeFileSync } from 'node:fs';

/** The first row is the head. */
export type Table = readonly (readonly string[])[];

/** Three significant digits, or the whole number. */
export const figure = (value: number): string =>
  value >= 99.95 ? Math.round(value).toLocaleString('en') : value.toPrecision(3);

export const ratio = (value: number): string => `${value >= 10 ? figure(value) : value.toFixed(2)}x`;

export function markdown(table: Table): string {
  const widths = table[0].map((_, column) => Math.max(3, ...table.map((row) => row[column].length)));
  const line = (row: readonly string[]): string => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`;
  return [table[0], widths.map((width) => '-'.repeat(width)), ...table.slice(1)].map(line).join('\n');
}

/** Replaces the table that follows each `<!-- bench: name -->` of the page. */
export function writeTables(page: string, tables: Readonly<Record<string, Table>>): void {
  const path = new URL(`../${page}`, import.meta.url);
  const text = readFileSync(path, 'utf8').replace(/^(<!-- bench: (.*) -->\n)(?:\|.*\n)*/gm, (old, marker, name) =>
    name in tables ? `${marker}${markdown(tables[name])}\n` : old,
  );
  writeFileSync(path, text);
}
