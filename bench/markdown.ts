/** Tables for the terminal, and for the places in the manual that a benchmark owns. */
import { readFileSync, writeFileSync } from 'node:fs';

/** The first row is the head, and sets the number of columns. */
export type Table = readonly (readonly (string | number)[])[];

/** Three significant digits, or the whole number. */
export const figure = (value: number): string =>
  value >= 99.95 ? Math.round(value).toLocaleString('en') : value.toPrecision(3);

export const ratio = (value: number): string => `${value >= 10 ? figure(value) : value.toFixed(2)}x`;

export function markdown(table: Table): string {
  const [head, ...body] = table.map((row) => table[0].map((_, column) => String(row[column] ?? '')));
  const widths = head.map((title, column) => Math.max(3, title.length, ...body.map((row) => row[column].length)));
  const line = (row: string[]): string => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n');
}

/** Replaces the table that follows each `<!-- bench: name -->` of the page. */
export function writeTables(page: string, tables: Readonly<Record<string, Table>>): void {
  const path = new URL(`../${page}`, import.meta.url);
  let text = readFileSync(path, 'utf8');
  for (const [name, table] of Object.entries(tables)) {
    const marker = `<!-- bench: ${name} -->\n`;
    const [before, after] = text.split(marker);
    if (after === undefined) throw new Error(`${page} has no line ${marker}`);
    text = `${before}${marker}${markdown(table)}\n${after.replace(/^(\|.*\n)*/, '')}`;
  }
  writeFileSync(path, text);
}
