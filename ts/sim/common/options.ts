import { checkObject, invalid } from '../../internal/checks.ts';

interface Leniency {
  /** The fields of a result of the simulator that may be passed whole, although the function has no use for them. */
  whole?: readonly (readonly string[])[];
  /** What to do instead, for an option that a user may well expect. */
  hints?: Readonly<Record<string, string>>;
}

/** An option that was ignored would give the answer to another question than the one asked, so it is an error. */
export function checkOptions(options: object, known: readonly string[], { whole = [], hints }: Leniency = {}): void {
  checkObject('options', options);
  const spare = whole.filter((fields) => fields.every((field) => field in options)).flat();
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || known.includes(name) || spare.includes(name)) continue;
    const remedy = hints && Object.hasOwn(hints, name) ? hints[name] : `remove it, or use one of ${known.join(', ')}`;
    throw invalid(`the option ${name.slice(0, 40)} is not known; ${remedy}`);
  }
}
