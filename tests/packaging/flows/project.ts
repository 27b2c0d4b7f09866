/** A project of these sources and the packages that they use, with the recipes of the manual as they are printed. */
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = fileURLToPath(new URL('.', import.meta.url));

/** The first block under this heading of docs/noble.md. */
export function printedRecipe(heading: string): string {
  const page = readFileSync(new URL('../../../docs/noble.md', import.meta.url), 'utf8');
  const block = page.split(`# ${heading}\n`)[1]?.match(/```\w+\n(.*?)```/s);
  if (!block) throw new Error(`docs/noble.md has no block under the heading "${heading}"`);
  return block[1];
}

/** `curvelane` is a folder with the package's build. */
export function createProject(folder: string, curvelane: string): void {
  cpSync(SOURCES, folder, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
  const flags = [
    '--include=dev',
    '--ignore-scripts',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  execFileSync('npm', ['ci', ...flags], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  for (const name of ['package.json', 'dist']) {
    cpSync(join(curvelane, name), join(folder, 'node_modules/curvelane', name), { recursive: true });
  }
  cpSync(new URL('../../register/spies.js', import.meta.url), join(folder, 'src/spies.js'));
  writeFileSync(join(folder, 'src/provider.js'), printedRecipe('ts-mls with the KEM'));
}
