/** No view may show a result as current, or checked, under settings that it does not belong to. */
import { expect, test } from 'vitest';
import { button, field, panel, textOf, useSite } from './harness.ts';
import { NARROW, settled } from './site.ts';

const open = useSite();

async function expectOutdated(page) {
  await page.locator('.outdated-label').first().waitFor();
  expect(await page.locator('.verdict').count()).toBe(0);
}

/** From now on, the page's workers never answer, or fail to load. */
const breakWorkers = (page, how) =>
  page.evaluate((fails) => {
    Worker.prototype.postMessage = function () {
      if (fails) setTimeout(() => this.dispatchEvent(new Event('error')));
    };
  }, how === 'fail');

test.each([
  [
    'rns?y=2',
    [
      ['Factor x', '2^100'],
      ['Moduli, n', '13'],
      ['Rowers', '0'],
    ],
  ],
  [
    'grp',
    [
      ['Size, in bits', '4096'],
      ['Size, in bits', '2000'],
      ['Factor y', 'y'],
    ],
  ],
  ['ladder', [['Scalar (goes into the address: no real keys)', '-5']]],
])('#/%s, while a field holds a refused value: %j', async (address, refusals) => {
  const { page } = await open(address, { ready: '.verdict.good' });
  for (const [label, text] of refusals) {
    const before = await field(page, label).inputValue();
    await field(page, label).fill(text);
    await expectOutdated(page);
    await field(page, label).fill(before);
    await page.locator('.verdict.good').first().waitFor();
  }
});

test.each([
  ['rns', 'Montgomery'],
  ['grp', 'Schoolbook'],
  ['ladder', 'Toy, modulo 1009'],
  ['exchange', 'P-521'],
])('#/%s, while it works on the choice of %s', async (address, choice) => {
  const { page } = await open(address, { ready: '.verdict.good' });
  await breakWorkers(page, 'hang');
  await field(page, choice).check();
  await expectOutdated(page);
  await textOf(page.locator('.outdated-label').first()).toMatch(/^Working/);
});

test('a race that is stopped before it has begun leaves the last one marked, and exports nothing', async () => {
  const { page } = await open('race');
  await breakWorkers(page, 'hang');
  await field(page, 'E-521').check();
  await button(page, 'Stop').click();
  await expectOutdated(page);
  expect(await button(page, 'Export CSV').isDisabled()).toBe(true);
});

test('a race that runs again is still for these settings, and a Stop leaves it to be exported', async () => {
  const { page } = await open('race');
  await settled(page);
  await breakWorkers(page, 'hang');
  await button(page, 'Run again').click();
  await button(page, 'Stop').click();
  await textOf(page.locator('.job')).toContain('Stopped.');
  expect(await page.locator('.outdated-label').count()).toBe(0);
  expect(await button(page, 'Export CSV').isDisabled()).toBe(false);
});

test('no kernel wins at a size that is refused', async () => {
  const { page } = await open('multiplication?bits=7');
  await page.locator('.outdated .caveat').waitFor({ state: 'detached', timeout: 60_000 });
  expect(await page.locator('.winner').count()).toBe(0);
  await field(page, '255').check();
  await textOf(page.locator('.winner')).toMatch(/wins|Too close/);
});

/** Runs in the browser. The text and the controls that lie under a label for outdated results. */
function coveredByLabels() {
  const labels = [...document.querySelectorAll('.outdated-label')].map((label) => label.getBoundingClientRect());
  const overlaps = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return [...document.querySelectorAll('main :is(h2, h3, p, label, legend, input, button):not(.outdated-label)')]
    .filter((element) => labels.some((label) => overlaps(label, element.getBoundingClientRect())))
    .map((element) => element.outerHTML);
}

test.each(['race?curve=x', 'multiplication?bits=x', 'exchange?format=x', 'ladder?u=x', 'rns?x=x', 'grp?x=x'])(
  'on a phone, the label covers nothing in #/%s',
  async (address) => {
    const { page } = await open(address, { ready: '.outdated-label', viewport: NARROW });
    expect(await page.evaluate(coveredByLabels)).toEqual([]);
  },
);

test('a worker that fails leaves no tick', async () => {
  const { page } = await open('exchange?curve=E-521');
  await breakWorkers(page, 'fail');
  await button(panel(page, 'Alice'), 'Generate a new key').dblclick();
  await textOf(page.getByRole('alert')).toContain('The worker did not load');
  await expectOutdated(page);
});
