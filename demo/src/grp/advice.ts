// Why a search has no stable shape, and what to change, in terms of the page's fields.
import { grp } from 'curvelane/sim';
import { messageOf } from '../lib/serve.ts';
import { RANGES } from './ranges.ts';

type Question = Pick<grp.SearchOptions, 'bits' | 'w' | 'q' | 'limbs' | 'l'>;

/** The simulator's refusal has the form "cause; remedy". */
function refusalOf(question: Question): { cause: string; remedy: string } | undefined {
  try {
    grp.candidates(question);
    return undefined;
  } catch (error) {
    const [cause, remedy] = messageOf(error).split('; ');
    return { cause, remedy };
  }
}

/** For a search that found nothing with any of these counts of limbs. */
export function explain({ q = RANGES.q[1], ...rest }: Question, limbCounts: number[]): string {
  const question = { ...rest, q };
  const refusal = refusalOf(question);
  if (!refusal) return `no stable GRP of ${question.bits} bits with these settings is prime; try another size`;
  const cause = question.limbs === undefined ? causeAmong(question, limbCounts) : refusal.cause;
  return `${cause}; ${onThePage(refusal.remedy)}`;
}

/** Too few limbs always overflow, so the telling cause is that of the fewest that do not, or else of the most. */
function causeAmong(question: Question, limbCounts: number[]): string {
  let cause = '';
  for (const limbs of limbCounts) {
    cause = `with ${limbs} limbs, ${refusalOf({ ...question, limbs })?.cause.replace('unstable GRP: ', '')}`;
    if (!cause.includes('over two words')) break;
  }
  return `no count of limbs is stable: ${cause}`;
}

function onThePage(remedy: string): string {
  // When no single change will do, the simulator names a whole search, as an object.
  const [, bits, other, value] = /\{ bits: (\d+)(?:, (\w+): (\d+))? \}/.exec(remedy) ?? [];
  if (bits) return `try ${bits} bits and w = ${other === 'w' ? value : 64}, with the other fields blank`;
  const changes = remedy.split(', or ').filter(isInRange);
  return changes.length > 0 ? changes.join(', or ') : 'leave Limbs and l blank, or try another size';
}

function isInRange(change: string): boolean {
  const [, name, value] = /^(?:raise|lower) (\w+) to (\d+)$/.exec(change) ?? [];
  if (!name) return true;
  const [least, most] = RANGES[name as keyof typeof RANGES];
  return Number(value) >= least && Number(value) <= most;
}
