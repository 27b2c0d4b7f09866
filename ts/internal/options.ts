/** The one reader of options. An option that was ignored, or one that nobody passed, could weaken a check unseen. */
import { CurvelaneError, wrongType } from './errors.ts';

export type Options = Readonly<Record<string, unknown>>;

/** The option by which 'curvelane/noble' signs a digest of any length, as noble does. */
export const ANY_DIGEST: unique symbol = /* @__PURE__ */ Symbol.for('curvelane.anyDigest');

const NONE: Options = /* @__PURE__ */ Object.create(null);

/** A copy of an object's own members, which inherits nothing. Any script can add to `Object.prototype`. */
export function ownMembers<Given extends object>(given: Given): Given {
  return Object.assign(Object.create(null), given);
}

/** These members of some data, which may come from its class but not from `Object.prototype`. */
export function membersOf<Given extends object>(given: Given, ...names: (keyof Given & string)[]): Given {
  const own = ownMembers(given);
  for (const name of names) if (!(name in own || name in {})) own[name] = given[name];
  return own;
}

/** The caller's own options, which have no names but these. */
export function readOptions(given: unknown, names: readonly string[], argument = 'options'): Options {
  // `messages.map(signer.sign)` passes an index here.
  if (given === undefined || typeof given === 'number') return NONE;
  if (typeof given !== 'object' || given === null) throw wrongType(argument, 'an object', given);
  const options = ownMembers(given as Options);
  const isUnknown = (name: string): boolean => !names.includes(name);
  // One that comes from a class, or from an object of defaults, was meant to count.
  const isInherited = (name: string): boolean => !(name in options) && name in given && !(name in {});
  if (!Object.keys(options).some(isUnknown) && !names.some(isInherited)) return options;
  const remedy = names.length > 0 ? `use only ${names.join(', ')}, in a plain object` : 'this call takes none';
  throw new CurvelaneError('INVALID_PARAMETER', `${argument} has an unknown or inherited member: ${remedy}`);
}

export function flag(options: Options, name: string, fallback = false): boolean {
  const { [name]: value = fallback } = options;
  if (typeof value !== 'boolean') throw wrongType(`options.${name}`, 'a boolean', value);
  return value;
}
