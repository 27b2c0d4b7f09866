/** The tarball and the manual. These tests hold whatever the manual says. */
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { manualPages } from '../../scripts/examples.ts';
import { renderPage } from '../plugins/manual.ts';
import { downloaded, textOf, useSite, violations } from './harness.ts';
import { NARROW } from './site.ts';

const open = useSite();

test("the first page's command installs its download, and its example then runs", async () => {
  const { page } = await open('', { ready: 'h1' });
  const { name, path } = await downloaded(page, page.getByRole('link', { name: /^Download/ }));
  const [install, example] = await page.locator('[aria-label="Get the library"] pre').allTextContents();
  expect(install).toContain(`npm install ./${name}`);

  const app = mkdtempSync(join(tmpdir(), 'curvelane-app-'));
  onTestFinished(() => rmSync(app, { recursive: true }));
  const run = (program, ...words) => execFileSync(program, words, { cwd: app, encoding: 'utf8' });
  copyFileSync(path, join(app, name));
  writeFileSync(join(app, 'package.json'), '{}');
  run('npm', 'install', '--prefix', app, '--offline', '--no-audit', `./${name}`);
  writeFileSync(join(app, 'app.mjs'), example.replace(/(.*);$/, 'console.log($1);'));
  expect(run(process.execPath, 'app.mjs')).toBe('true\n');

  const installed = (file) => readFileSync(join(app, 'node_modules/curvelane', file), 'utf8');
  expect(JSON.parse(installed('package.json')).scripts.prepare).toBeUndefined();
  for (const file of ['LICENSE', ...manualPages()]) expect(installed(file)).not.toBe('');
});

/** Runs in the browser. Follows every link and picture within the site, and returns those that lead nowhere. */
async function crawl() {
  const documents = new Map();
  const dead = [];
  const wanted = new Set([location.href]);
  for (const address of wanted) {
    const [file, anchor] = address.split('#');
    if (!documents.has(file)) {
      const response = await fetch(file);
      const parsed = new DOMParser().parseFromString(file.endsWith('.html') ? await response.text() : '', 'text/html');
      documents.set(file, response.ok && parsed);
      for (const element of parsed.querySelectorAll('a[href], img')) {
        const target = new URL(element.getAttribute('href') ?? element.getAttribute('src'), file);
        if (target.origin === location.origin) wanted.add(target.href);
      }
    }
    const found = documents.get(file);
    if (!found || (anchor && !found.getElementById(decodeURIComponent(anchor)))) dead.push(address);
  }
  return { dead, followed: wanted.size };
}

test('the manual has every page, each link and anchor leads somewhere, and it reads on a phone', async () => {
  const { page } = await open('', { ready: 'h1', viewport: NARROW });
  await page.getByRole('link', { name: 'Read the manual' }).click();
  const pages = page.getByRole('navigation', { name: 'Pages of the manual' }).getByRole('link');
  await expect.poll(() => pages.count()).toBe(manualPages().length);
  await page.waitForLoadState();

  const { dead, followed } = await page.evaluate(crawl);
  expect(dead).toEqual([]);
  expect(followed).toBeGreaterThan(manualPages().length);
  // These two rules judge the manual's text, and not the site.
  expect((await violations(page)).filter((found) => !/^(empty-table-header|heading-order)/.test(found))).toEqual([]);

  const title = await pages.last().textContent();
  await pages.last().click();
  await textOf(page.locator('h1').first()).toBe(title);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(NARROW.width);
  await page.getByRole('link', { name: 'Demo', exact: true }).first().click();
  await textOf(page.locator('h1')).toMatch(/^Fast elliptic curves/);
});

test('a link to a source file gets a page, one to a folder is dropped, and one to nothing stops the build', () => {
  const wanted = new Set();
  const html = renderPage('docs/page.md', '[a](../bench/measure.ts#L3) [`b`](../ts) [c](../README.md#top)', wanted);
  expect(html).toBe('<p><a href="bench-measure.ts.html">a</a> <code>b</code> <a href="index.html#top">c</a></p>\n');
  expect([...wanted]).toEqual(['bench/measure.ts', 'README.md']);
  expect(() => renderPage('docs/page.md', '[a](absent.md)', wanted)).toThrow('docs/page.md links to absent.md');
});
