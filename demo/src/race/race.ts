import { toHex } from '../lib/format.ts';
import { messageOf, type Report } from '../lib/serve.ts';
import { type Plan, type Timed, timeInTurns } from '../lib/timing.ts';
import { BATCH_SIZE, type Contender, type Inputs, type Operation, type Output } from './contender.ts';

export interface Entry extends Omit<Contender, 'prepare'> {
  /** Why it cannot run here. */
  unavailable?: string;
  /** Microseconds per key, in each round. */
  samples: number[];
}

/** Checks that all who can run give the same answer, then times them. Throws, before any timing, if they differ. */
export async function race(
  contenders: Contender[],
  operation: Operation,
  inputs: Inputs,
  plan: Plan,
  report: Report<Entry[]>,
): Promise<Entry[]> {
  const starters: (Timed & { entry: Entry })[] = [];
  const absent: Entry[] = [];
  const namesByAnswer = new Map<string, string[]>();

  report({ text: 'Checking that all contenders agree' });
  for (const { prepare, ...about } of contenders) {
    try {
      const run = await prepare(operation, inputs);
      const output = run();
      const answer = answerOf(await output, inputs);
      namesByAnswer.set(answer, [...(namesByAnswer.get(answer) ?? []), about.name]);
      const operations = operation === 'batch' ? BATCH_SIZE : 1;
      const entry = { ...about, samples: [] };
      starters.push({ name: about.name, run, async: output instanceof Promise, operations, entry });
    } catch (error) {
      absent.push({ ...about, samples: [], unavailable: reasonOf(error) });
    }
  }
  if (namesByAnswer.size > 1) {
    const camps = [...namesByAnswer.values()].map((names) => names.join(', '));
    throw new Error(`The contenders disagree, so none was timed: ${camps.join(' against ')}.`);
  }

  const entries = (samples: number[][]): Entry[] => [
    ...starters.map(({ entry }, index) => ({ ...entry, samples: samples[index] })),
    ...absent,
  ];
  return timeInTurns(starters, plan, entries, report);
}

function answerOf(output: Output, { isValid }: Inputs): string {
  if (typeof output === 'boolean') return String(output);
  return String([output].flat().map((bytes) => bytes && (isValid?.(bytes) ?? toHex(bytes))));
}

/** curvelane wraps the engine's complaint in advice for programmers, which a visitor does not need. */
function reasonOf(error: unknown): string {
  const cause = (error as Error | undefined)?.cause ?? error;
  const isUnknownCode = cause instanceof Error && cause.name === 'CompileError';
  return isUnknownCode ? 'it uses WebAssembly instructions that this browser refuses' : messageOf(cause);
}
