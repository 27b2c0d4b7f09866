import { toHex } from '../lib/format.ts';
import { converting, messageOf, type Report } from '../lib/serve.ts';
import { type Finality, type Plan, type Timed, type Timing, timeInHeats } from '../lib/timing.ts';
import { BATCH_SIZE, type Contender, type Inputs, type Operation, type Output } from './contender.ts';
import { DownloadError } from './fetched.ts';

export interface Entry extends Omit<Contender, 'prepare'> {
  /** Why it has no times: in short, and in full. */
  absence?: { label: 'cannot run' | 'did not download'; reason: string };
  /** Microseconds per key, in each round. */
  samples: number[];
}

export interface Outcome {
  entries: Entry[];
  finality: Finality;
}

/** Checks that all who can run give the same answer, then times them. Throws, before any timing, if they differ. */
export async function race(
  contenders: Contender[],
  operation: Operation,
  inputs: Inputs,
  plan: Plan,
  report: Report<Outcome>,
): Promise<Outcome> {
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
      absent.push({ ...about, samples: [], absence: absenceOf(error) });
    }
  }
  if (starters.length === 0) throw new Error('No contender can run here.');
  if (namesByAnswer.size > 1) {
    const camps = [...namesByAnswer.values()].map((names) => names.join(', '));
    throw new Error(`The contenders disagree, so none was timed: ${camps.join(' against ')}.`);
  }

  const outcomeOf = ({ samples, finality }: Timing): Outcome => ({
    entries: [...starters.map(({ entry }, index) => ({ ...entry, samples: samples[index] })), ...absent],
    finality,
  });
  return outcomeOf(await timeInHeats(starters, plan, converting(report, outcomeOf)));
}

function answerOf(output: Output, { isValid }: Inputs): string {
  if (typeof output === 'boolean') return String(output);
  return String([output].flat().map((bytes) => bytes && (isValid?.(bytes) ?? toHex(bytes))));
}

function absenceOf(error: unknown): Entry['absence'] {
  if (error instanceof DownloadError) return { label: 'did not download', reason: error.message };
  return { label: 'cannot run', reason: `Cannot run: ${reasonOf(error)}` };
}

/** curvelane wraps the engine's complaint in advice for programmers, which a visitor does not need. */
function reasonOf(error: unknown): string {
  const cause = (error as Error | undefined)?.cause ?? error;
  const isUnknownCode = cause instanceof Error && cause.name === 'CompileError';
  return isUnknownCode ? 'it uses WebAssembly instructions that this browser refuses' : messageOf(cause);
}
