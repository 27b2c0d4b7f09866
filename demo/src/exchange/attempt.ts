import { messageOf } from '../lib/serve.ts';

/** Advice in these terms is about a call, and a visitor has only fields. */
const FOR_PROGRAMMERS = /\bhint\b|keysFor|\(\)|\boption\b/;

/** The library's own reason for refusing what a field holds. */
export function complaintOf(error: unknown): string {
  const message = messageOf(error).replace(/^(input|publicKey|secretKey)\b/, 'this');
  const [cause, ...rest] = message.split(/(?=[:.] )/);
  return cause + rest.filter((clause) => !FOR_PROGRAMMERS.test(clause)).join('');
}

export interface Attempt<Value> {
  value?: Value;
  error?: string;
}

export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: complaintOf(error) };
  }
}
