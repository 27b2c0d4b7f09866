export const SECRET_KEY = Uint8Array.from({ length: 32 }, (_, i) => i + 1);

export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

export function check(condition, what) {
  if (!condition) throw new Error(`${what} is wrong`);
}
