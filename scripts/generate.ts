/**
 * Writes the committed files that follow from the manifest and the generator: native/generated, with every kernel
 * checked, and the exports of package.json. Arguments narrow it to the paths that contain one of them. With --check,
 * it compares instead.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { generatedFiles } from '../native/gen/files.ts';
import { choose } from '../native/manifest/choose.ts';
import { packageJsonText } from './entry-points.ts';

const ROOT = new URL('../', import.meta.url);

const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true });

const files = [
  ...generatedFiles.map(({ path, render }) => ({ path: `native/${path}`, render })),
  { path: 'package.json', render: packageJsonText },
];

for (const { path, render } of choose(files, (file) => file.path, positionals)) {
  const file = new URL(path, ROOT);
  const text = render();
  if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
  if (values.check) throw new Error(`${path} is stale: run npm run generate`);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, text);
  console.log(`Wrote ${path}`);
}

const stray = readdirSync(new URL('native/generated', ROOT), { recursive: true, encoding: 'utf8' })
  .map((path) => `native/generated/${path.replaceAll('\\', '/')}`)
  .find((path) => path.includes('.') && !files.some((file) => file.path === path));
if (stray) throw new Error(`nothing generates ${stray}: delete it`);
