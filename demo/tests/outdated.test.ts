/** No view may show a result as current, or checked, under settings that it does not belong to. */
import { expect, test } from 'vitest';
import { button, field, panel, textOf, useSite } from './harness.ts';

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

test('a worker that fails leaves no tick', async () => {
  const { page } = await open('exchange?curve=E-521');
  await breakWorkers(page, 'fail');
  await button(panel(page, 'Alice'), 'Generate a new key').dblclick();
  await textOf(page.getByRole('alert')).toContain('The worker did not load');
  await expectOutdated(page);
});
