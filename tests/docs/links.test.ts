// Every link between the manual's pages leads to a file and a heading that exist.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { manualPages, ROOT } from '../../scripts/examples.ts';

const pages = manualPages();

const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\w -]/g, '').replaceAll(' ', '-'));
}

function linksOf(page) {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
  return links.map(([, file, anchor]) => ({ page, target: file ? join(dirname(page), file) : page, anchor }));
}

test('every link leads somewhere', () => {
  const links = pages.flatMap(linksOf);
  const isSound = ({ target, anchor }) =>
    existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
  expect(links.some(({ anchor }) => anchor)).toBe(true);
  expect(links.filter((link) => !isSound(link))).toEqual([]);
});

test('the README leads to every page', () => {
  const reached = ['README.md', ...linksOf('README.md').map(({ target }) => target)];
  expect(pages.filter((page) => !reached.includes(page))).toEqual([]);
});
