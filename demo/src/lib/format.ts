// No Intl here: its first use loads locale data, which can stall a page for tens of milliseconds.

export const whole = (value: number): string => value.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ',');
export const rounded = (value: number): string => (value < 100 ? value.toPrecision(3) : whole(value));
export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A no-break space keeps the unit beside its number. */
export function duration(microseconds: number): string {
  if (microseconds < 1) return `${rounded(microseconds * 1000)}\u00a0ns`;
  if (microseconds < 1000) return `${rounded(microseconds)}\u00a0µs`;
  return `${rounded(microseconds / 1000)}\u00a0ms`;
}

/** Keeps both ends of a long text, in at most `length` characters. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const end = Math.floor((length - 1) / 2);
  return `${text.slice(0, length - 1 - end)}…${text.slice(-end)}`;
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A message from the library, which starts in lower case and has no full stop, as a sentence. */
export function sentence(message: string): string {
  // A message may start with the name of an argument, such as l or publicKey, or of the package, whose case matters.
  const startsWithWord = /^(?!curvelane)[a-z]{2,}\b/.test(message);
  const text = startsWithWord ? message[0].toUpperCase() + message.slice(1) : message;
  return text.endsWith('.') ? text : `${text}.`;
}
