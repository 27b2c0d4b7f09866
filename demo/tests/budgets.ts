// Measures the demo's budgets, and fails if one is passed. Run it on an idle machine.
import { markdown } from '../../bench/markdown.ts';
import { DOWNLOAD_LIMITS, gzippedSize, settled, startSite, VIEWS } from './site.ts';

const RACE_LIMIT_MS = 15_000;
const FIRST_RESULT_LIMIT_MS = 10_000;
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

const table = [['Budget', 'Measured', 'Limit', 'Verdict']];

function report(name, value, limit, unit) {
  const within = value < limit;
  if (!within) process.exitCode = 1;
  const measured = value === 0 ? '< 50' : value.toFixed(0);
  table.push([name, `${measured} ${unit}`, `${limit} ${unit}`, within ? 'under' : 'OVER']);
}

const site = await startSite();
try {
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

    if (address in DOWNLOAD_LIMITS) {
      report(`Download of #/${address}, gzipped`, gzippedSize(requests) / 1000, DOWNLOAD_LIMITS[address] / 1000, 'KB');
    }
    if (address === '') report('First page, until its race ends', elapsed, FIRST_RESULT_LIMIT_MS, 'ms');
    if (address === 'race') report('Default race', elapsed, RACE_LIMIT_MS, 'ms');
    report(`Longest task in #/${address}`, await page.evaluate('longestTask'), TASK_LIMIT_MS, 'ms');
    await page.close();
  }
  console.log(markdown(table));
} finally {
  await site.close();
}
