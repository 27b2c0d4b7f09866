// Measures the demo's budgets, and fails if one is passed. With --write, the table goes into README.md. Run it on an idle machine.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { markdown, writeTables } from '../../bench/markdown.ts';
import { DOWNLOAD_LIMITS, gzippedSize, settled, startSite, VIEWS } from './site.ts';

const { write } = parseArgs({ options: { write: { type: 'boolean' } } }).values;

const RACE_LIMITS_MS = { '': 10_000, race: 15_000 };
const TASK_LIMIT_MS = 100;

/** Every view as it opens, and each simulator with the most that it can be asked to draw. */
const ADDRESSES = [...Object.keys(VIEWS), 'rns?n=64&w=24&algorithm=montgomery', 'grp?bits=1200&limbs=23'];

/** The browser reports only tasks of 50 ms or more. */
const WATCH_MAIN_THREAD = `
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    longestTask = Math.max(longestTask, ...list.getEntries().map((task) => task.duration));
  }).observe({ type: 'longtask' });
`;

const rows = [];

function report(name, value, limit, unit) {
  const isWithin = value < limit;
  if (!isWithin) process.exitCode = 1;
  const shown = (amount) => `${Math.round(amount).toLocaleString('en')} ${unit}`;
  const measured = value === 0 ? 'under 50 ms' : shown(value);
  rows.push([name, isWithin ? measured : `${measured}, over`, shown(limit)]);
}

const site = await startSite();
try {
  let longestTask = 0;
  for (const address of ADDRESSES) {
    const { page, requests } = await site.newPage();
    await page.addInitScript(WATCH_MAIN_THREAD);
    // The browser is still starting processes for the new window, which would count against the page.
    await page.waitForTimeout(700);
    await page.goto(`${site.base}#/${address}`);
    await page.waitForSelector(VIEWS[address.split('?')[0]]);
    await settled(page);
    const elapsed = await page.evaluate(() => performance.now());

    const next = page.getByRole('button', { name: 'Next', exact: true });
    if (await next.count()) await next.click();
    await page.waitForTimeout(200);

    const name = `\`#/${address}\``;
    if (address in DOWNLOAD_LIMITS) {
      report(`${name}, gzipped`, gzippedSize(requests) / 1000, DOWNLOAD_LIMITS[address] / 1000, 'KB');
    }
    if (address in RACE_LIMITS_MS) {
      const isFinal = (await page.locator('.caveat').count()) === 0;
      if (!isFinal) process.exitCode = 1;
      report(`${name}, until ${isFinal ? 'final' : 'it ends, not final'}`, elapsed, RACE_LIMITS_MS[address], 'ms');
    }
    const task = await page.evaluate('longestTask');
    if (task >= TASK_LIMIT_MS) console.log(`#/${address} had a task of ${task} ms`);
    longestTask = Math.max(longestTask, task);
    await page.close();
  }
  report('Longest main-thread task, any view', longestTask, TASK_LIMIT_MS, 'ms');

  const machine = `Chromium ${Number.parseInt(site.version, 10)}, ${cpus().length} cores of ${cpus()[0].model}`;
  const table = [['Budget', machine, 'Limit'], ...rows];
  console.log(markdown(table));
  if (write) writeTables('demo/README.md', { budgets: table });
} finally {
  await site.close();
}
