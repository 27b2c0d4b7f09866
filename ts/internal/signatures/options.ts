import { CurvelaneError, wrongType } from '../errors.ts';

export type Options = Readonly<Record<string, unknown>>;

/** The options object, which has no members but these. An option that was ignored could weaken a check unseen. */
export function knownOptions(options: unknown, names: readonly string[]): Options {
  // `messages.map(signer.sign)` passes an index here.
  if (options === undefined || typeof options === 'number') return {};
  if (typeof options !== 'object' || options === null) throw wrongType('options', 'an object', options);
  if (Object.keys(options).every((name) => names.includes(name))) return options as Options;
  throw new CurvelaneError('INVALID_PARAMETER', `options has an unknown member: use only ${names.join(', ')}`);
}

/** `bit` if the option is true, and 0 if it is false or absent. */
export function flag(options: Options, name: string, bit: number): number {
  const { [name]: value = false } = options;
  if (typeof value !== 'boolean') throw wrongType(`options.${name}`, 'a boolean', value);
  return value ? bit : 0;
}
