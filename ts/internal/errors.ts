export type CurvelaneErrorCode =
  | 'INVALID_LENGTH'
  | 'INVALID_SECRET_KEY'
  | 'INVALID_PUBLIC_KEY'
  | 'INVALID_KEY_FORMAT'
  | 'INVALID_PARAMETER'
  | 'LIMIT_EXCEEDED'
  | 'UNSUPPORTED_RUNTIME';

// A registered symbol is the same in every copy of this module, ESM or CommonJS.
const BRAND = /* @__PURE__ */ Symbol.for('curvelane.error');

/** Every failure but a wrong type, which is a plain `TypeError`. The message never holds key material. */
export class CurvelaneError extends Error {
  override readonly name = 'CurvelaneError';
  readonly code: CurvelaneErrorCode;

  constructor(code: CurvelaneErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` may be a subclass, which keeps the ordinary test.
    if (this !== CurvelaneError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return BRAND in Object(value);
  }
}

/** The error for an argument of the wrong type. It names the type and never the value. */
export function wrongType(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, not ${describeType(value)}`);
}

function describeType(value: unknown): string {
  if (value === null) return 'null';
  if (typeof value !== 'object') return typeof value;
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}
