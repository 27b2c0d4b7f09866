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

/** Prints each row as soon as it is known, and returns the verdicts. */
export function printTable(table: Table, print: (line: string) => void): Verdict[] {
  const line = (item: string, paper: Figure, ours: Figure, verdict: string): void =>
    print(`  ${item.padEnd(50)} ${String(paper).padStart(18)} ${String(ours).padStart(18)}  ${verdict}`);
  print(`\n${table.title}\n${table.method}`);
  line('', 'paper', 'ours', 'verdict');

  const reasons: string[] = [];
  const verdicts: Verdict[] = [];
  for (const row of table.rows()) {
    const verdict = judge(row);
    const reason = verdict === 'explained' ? row.known?.reason : undefined;
    if (reason && !reasons.includes(reason)) reasons.push(reason);
    line(row.item, row.paper, row.ours, reason ? `${verdict} [${reasons.indexOf(reason) + 1}]` : verdict);
    verdicts.push(verdict);
  }
  for (const [index, reason] of reasons.entries()) print(`  [${index + 1}] ${reason}`);
  return verdicts;
}

/** Stops the run if a model computes a wrong answer, since its counts would then mean nothing. */
export function demand(condition: boolean, what: string): void {
  if (!condition) throw new Error(`${what} gave a wrong result`);
}
