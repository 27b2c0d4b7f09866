/**
 * A shortcut takes the arguments of one of noble's functions. It returns what that would, or else it declines, by
 * throwing or by returning false. noble then answers, so every error and every refusal of a signature is noble's own.
 */
import { CurvelaneError } from '../../internal/errors.ts';
import type { KeyPair } from '../../internal/types.ts';
import { withMembers } from './members.ts';

export type Method = (...args: never[]) => unknown;

/** Each curve and function has one wrapper, whatever its name and whoever imports it. A wrapper is its own. */
const wrappers = /* @__PURE__ */ new WeakMap<object, object>();

function wrapOnce<Real extends object>(real: Real, wrap: () => Real): Real {
  const wrapper = wrappers.get(real) ?? wrap();
  wrappers.set(real, wrapper).set(wrapper, wrapper);
  return wrapper as Real;
}

export function declineUnless(condition: unknown): asserts condition {
  if (!condition) throw new Error('declined');
}

/** The function, which tries the shortcut first. A proxy keeps its name, its length and its members. */
export function withShortcut<Real extends Method>(real: Real, shortcut: Method): Real {
  let canRun = true;
  function apply(target: Real, receiver: unknown, args: unknown[]): unknown {
    try {
      const answer = canRun && Reflect.apply(shortcut, receiver, args);
      if (answer) return answer;
    } catch (error) {
      // Otherwise each call would try to compile again, and a page's policy would report each attempt.
      if (error instanceof CurvelaneError && error.code === 'UNSUPPORTED_RUNTIME') canRun = false;
    }
    return Reflect.apply(target, receiver, args);
  }
  return wrapOnce(real, () => new Proxy(real, { apply }));
}

/** What every curve of noble has. */
export interface NobleCurve {
  readonly utils: { randomSecretKey(seed: unknown): Uint8Array<ArrayBuffer> };
}

export interface Shortcuts extends Record<string, Method> {
  getPublicKey(secretKey: unknown): Uint8Array<ArrayBuffer>;
}

/** The curve, with a shortcut in each of these methods that it has. `others` gives any more members to replace. */
export function wrapCurve<Curve extends NobleCurve>(
  curve: Curve,
  shortcuts: Shortcuts,
  others: () => Partial<Curve> = () => ({}),
): Curve {
  function keygen(seed: unknown): KeyPair {
    const secretKey = curve.utils.randomSecretKey(seed);
    return { secretKey, publicKey: shortcuts.getPublicKey(secretKey) };
  }
  return wrapOnce(curve, () => {
    const methods = Object.entries({ ...shortcuts, keygen })
      .filter(([name]) => name in curve)
      .map(([name, shortcut]) => [name, withShortcut(curve[name as keyof Curve] as Method, shortcut)]);
    return withMembers(curve, { ...Object.fromEntries(methods), ...others() });
  });
}
