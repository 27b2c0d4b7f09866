/** Copies the version in package.json to the C header, from which CMake reads it. `npm version` runs this. */
import { readFileSync, writeFileSync } from 'node:fs';

const { version }: { version: string } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [MAJOR, MINOR, PATCH] = version.split(/[.+-]/);
const values: Record<string, string> = { MAJOR, MINOR, PATCH, STRING: `"${version}"` };

const header = new URL('include/curvelane.h', import.meta.url);
const macros = /^(#define CURVELANE_VERSION_(MAJOR|MINOR|PATCH|STRING)) .*/gm;
writeFileSync(
  header,
  readFileSync(header, 'utf8').replace(macros, (_, opening, part) => `${opening} ${values[part]}`),
);
