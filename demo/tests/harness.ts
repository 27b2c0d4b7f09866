import { readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { riggedSite } from './rig.ts';
import { startSite, VIEWS } from './site.ts';

/** Gives a test file `open`, and fails any test whose page logged an error or reached beyond the site. */
export function useSite(browserArguments = []) {
  let site: Awaited<ReturnType<typeof startSite>>;
  const opened = [];
  let folder: string;
  beforeAll(async () => {
    folder = riggedSite();
    site = await startSite({ folder, browserArguments });
  });
  afterAll(async () => {
    await site?.close();
    rmSync(folder, { recursive: true });
  });
  afterEach(async () => {
    const visits = opened.splice(0);
    for (const { page } of visits) await page.close();
    expect(visits.flatMap(({ faults }) => faults)).toEqual([]);
  });

  /** Opens an address such as 'rns?n=8', and waits for `ready`: by default, the view's example. rig.ts has the conditions. */
  return async function open(address, { ready = VIEWS[address.split('?')[0]], condition, ...options } = {}) {
    const visit = await site.newPage(options);
    opened.push(visit);
    await visit.page.goto(`${site.base}${condition ? `?${condition}` : ''}#/${address}`);
    await visit.page.waitForSelector(ready);
    return visit;
  };
}

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const panel = (page, name) => page.getByRole('region', { name, exact: true });

export async function downloaded(page, control) {
  const starting = page.waitForEvent('download');
  await control.click();
  const download = await starting;
  return { name: download.suggestedFilename(), path: await download.path() };
}

/** Polls the text of an element. */
export const textOf = (locator) => expect.poll(() => locator.textContent());

/** Polls the message that is tied to a field, or to a group of radio buttons. */
export function messageBeside(page, label) {
  const control = field(page, label).or(page.getByRole('group', { name: label }));
  return expect.poll(() =>
    control.evaluate((element) => document.getElementById(element.getAttribute('aria-describedby')).textContent),
  );
}

/** The value beside a name in a list of facts, in full even if it is shown shortened. */
export function fact(scope, name) {
  return scope
    .locator(`dt:text-is("${name}") + dd`)
    .evaluate((dd) => dd.querySelector('code')?.title || dd.textContent);
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds wrong with the page. */
export async function violations(page) {
  await page.evaluate(AXE);
  const results = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
