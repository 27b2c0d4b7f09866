import { markdown } from '../markdown.ts';

type Figure = number | string;

export interface Row {
  item: string;
  paper: Figure;
  ours: Figure;
  /** The relative gap allowed between two estimates. */
  tolerance?: number;
  /** A difference that we understand. It names the value that ours must have, so that any other still fails. */
  known?: { ours: Figure; reason: string; tolerance?: number };
  /** A measurement on other tools than the paper's. It is shown whichever way it comes out. */
  unjudged?: boolean;
}

export interface Table {
  title: string;
  /** How our column was obtained. */
  method: string;
  rows(): Iterable<Row>;
}

export type Verdict = 'equal' | 'close' | 'explained' | 'shown' | 'UNEXPLAINED';

export function judge({ paper, ours, tolerance, known, unjudged }: Row): Verdict {
  if (unjudged) return 'shown';
  if (known) return agree(ours, known.ours, known.tolerance) ? 'explained' : 'UNEXPLAINED';
  if (ours === paper) return 'equal';
  return agree(ours, paper, tolerance) ? 'close' : 'UNEXPLAINED';
}

function agree(ours: Figure, target: Figure, tolerance = 0): boolean {
  if (typeof ours !== 'number' || typeof target !== 'number') return ours === target;
  return Math.abs(ours - target) <= tolerance * Math.abs(target);
}

/** Prints the table with its reasons as footnotes, and returns the verdicts. */
export function printTable(table: Table): Verdict[] {
  // The rows may take minutes, so the title comes first.
  console.log(`\n${table.title}\n${table.method}\n`);
  const rows = [...table.rows()];
  const reasonFor = (row: Row): string | undefined => (judge(row) === 'explained' ? row.known?.reason : undefined);
  const reasons = [...new Set(rows.map(reasonFor).filter(Boolean))];
  const cells = rows.map((row) => {
    const footnote = reasons.indexOf(reasonFor(row)) + 1;
    return [row.item, row.paper, row.ours, footnote ? `${judge(row)} [${footnote}]` : judge(row)];
  });
  console.log(markdown([['', 'Paper', 'Ours', 'Verdict'], ...cells]));
  for (const [index, reason] of reasons.entries()) console.log(`[${index + 1}] ${reason}`);
  return rows.map(judge);
}

/** Stops the run if a model computes a wrong answer, since its counts would then mean nothing. */
export function demand(condition: boolean, what: string): void {
  if (!condition) throw new Error(`${what} gave a wrong result`);
}
