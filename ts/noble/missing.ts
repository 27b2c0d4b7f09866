// What noble has and curvelane lacks fails by its name, and never as "undefined is not a function".

import { CurvelaneError } from '../internal/errors.ts';

export function missing(what: string): CurvelaneError {
  return new CurvelaneError('INVALID_PARAMETER', `curvelane/noble has no ${what}: keep @noble/curves for this code`);
}

/**
 * The object, frozen, with a getter that throws for each of `names`, which has a space between each two. The getters
 * are not enumerable, so the object can still be spread and printed.
 */
export function lacking<Target extends object>(target: Target, path: string, names: string): Target {
  for (const name of names.split(' ')) {
    Object.defineProperty(target, name, {
      get() {
        throw missing(`${path}.${name}`);
      },
    });
  }
  return Object.freeze(target);
}
