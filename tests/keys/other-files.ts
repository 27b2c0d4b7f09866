import { readFileSync } from 'node:fs';

const { files } = JSON.parse(readFileSync(new URL('../vectors/key-files.json', import.meta.url), 'utf8'));

/** OpenSSH's, age's and a certificate. A PEM is also given decoded, so that damage reaches the fields inside it. */
export const OTHER_FILES: (string | Buffer)[] = files.flatMap((file: string) =>
  file.startsWith('-----') ? [file, Buffer.from(file.replace(/-----.*/g, ''), 'base64')] : [file],
);
