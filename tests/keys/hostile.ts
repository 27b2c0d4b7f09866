import { base64, seededSample, X } from './samples.ts';

/** Repeated up to the size limit, each keeps one of the parsers as busy as it can be. */
export const HOSTILE_UNITS: string[] = [
  ...['-', '-----BEGIN ', '-----BEGIN A-----', '\\u', '\\', '%25', '&amp;', '&#1', '{"a":[', '{kty:', 'ab: ', '0x1, '],
  ...[
    'age1',
    `${'a'.repeat(40)}\n`,
    `${'a'.repeat(37)} `,
    `ab${' '.repeat(999)}`,
    '<a',
    'x=',
    'a\n',
    '\n ',
    '=',
    'AAAA',
  ],
  X.files['spki-pem'] + seededSample('X25519', 1).files['spki-pem'],
  ...['\\"', '# a\n', 'ssh-a AAAA ', '{"kty":', '0x'],
  `key=${base64(X.key.publicKey)}\n`,
];
