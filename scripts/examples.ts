// The js and ts blocks of the manual, as modules that Node can run.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';

export interface Example {
  page: string;
  line: number;
  /** The nearest heading above it. */
  heading: string;
  language: 'js' | 'ts';
  code: string;
}

export const ROOT: string = fileURLToPath(new URL('..', import.meta.url));

const LANGUAGES: Readonly<Record<string, Example['language']>> = {
  js: 'js',
  mjs: 'js',
  javascript: 'js',
  ts: 'ts',
  typescript: 'ts',
};

export function findExamples(page: string, markdown: string): Example[] {
  const examples: Example[] = [];
  const lines = markdown.split(/\r?\n/);
  let heading = '';
  for (let at = 0; at < lines.length; at++) {
    heading = /^#+ (.*)/.exec(lines[at])?.[1] ?? heading;
    const [, indent, fence, name] = /^( *)(`{3,}|~{3,}) *(\w*)[^`]*$/.exec(lines[at]) ?? [];
    if (!fence) continue;
    const end = lines.findIndex((line, i) => i > at && line.trim() === fence);
    if (end < 0) throw new Error(`${page}:${at + 1} opens a block that is never closed`);
    const code = lines.slice(at + 1, end).map((line) => line.replace(new RegExp(`^ {0,${indent.length}}`), ''));
    const language = LANGUAGES[name.toLowerCase()];
    if (language) examples.push({ page, line: at + 1, heading, language, code: code.join('\n') });
    at = end;
  }
  return examples;
}

/** The manual's pages, as paths from the root. */
export function manualPages(): string[] {
  const folders = ['.', 'demo', 'docs', 'docs/research'];
  const files = folders.flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => posix.join(folder, name)));
  return files.filter((file) => file.endsWith('.md'));
}

export function allExamples(): Example[] {
  return manualPages().flatMap((page) => findExamples(page, readFileSync(join(ROOT, page), 'utf8')));
}

export function recipe(title: string): Example {
  const found = allExamples().find(({ page, heading }) => page === 'docs/recipes.md' && heading === title);
  if (!found) throw new Error(`docs/recipes.md has no example under the heading "${title}"`);
  return found;
}

/** Returns the module's path. It lies inside the package, so the name 'curvelane' resolves to the build in dist/. */
export function writeModule({ page, line, language, code }: Example, folder: string): string {
  const path = join(ROOT, 'build', folder, `${page}-${line}.mjs`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, language === 'ts' ? transformSync(code, { loader: 'ts' }).code : code);
  return path;
}
