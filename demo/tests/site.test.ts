import { describe, expect, test } from 'vitest';
import { button, fact, field, messageBeside, textOf, useSite, violations } from './harness.ts';
import { keyPair } from './keys.ts';
import { DOWNLOAD_LIMITS, gzippedSize, NARROW, settled, VIEWS, WIDE } from './site.ts';

const open = useSite();

/** How far the page, or any label in a chart, sticks out of the window. */
function overflow() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const boxes = [...document.querySelectorAll('svg text')].map((text) => text.getBoundingClientRect());
  return Math.max(scrollWidth - clientWidth, ...boxes.flatMap(({ left, right }) => [-left, right - clientWidth]));
}

describe('every view', () => {
  test.each(Object.keys(VIEWS))(
    '#/%s keeps its budget, passes axe and fits, wide and light, then narrow and dark',
    async (view) => {
      const { page, requests } = await open(view);
      await settled(page);
      if (view in DOWNLOAD_LIMITS) expect(gzippedSize(requests)).toBeLessThan(DOWNLOAD_LIMITS[view]);
      for (const [viewport, colorScheme] of [
        [WIDE, 'light'],
        [NARROW, 'dark'],
      ]) {
        await page.setViewportSize(viewport);
        await page.emulateMedia({ colorScheme });
        await expect.poll(() => page.evaluate(overflow)).toBeLessThanOrEqual(0);
        expect(await violations(page)).toEqual([]);
      }
    },
  );
});

describe('the first page', () => {
  test('names the curves, links to every view, and races in one worker', async () => {
    const { page, requests } = await open('');
    await settled(page);
    expect(await page.locator('.plain h3').allTextContents()).toEqual([
      'secp256k1 and BIP 340',
      'X25519 and Ed25519',
      'P-256, P-384 and P-521',
      'X448 and E-521',
    ]);
    await textOf(page.locator('main')).toMatch(
      /no browser has natively.*node --import curvelane\/register.*npm install.*schnorr\.verify.*Bigou and Tisserand/s,
    );
    const links = await page.locator('.cards a').evaluateAll((all) => all.map(({ hash }) => hash.slice(2)));
    expect(links).toEqual(Object.keys(VIEWS).slice(1));
    await textOf(page.locator('.sprint .chosen')).toMatch(/^curvelane[\d.]+\s[µm]s · baseline$/);

    await textOf(page.locator('.hero .panel')).toMatch(/BIP 340.*WebCryptocannot run.*Both contenders agree\. Best of/);
    expect(await page.locator('.caveat').count()).toBe(0);
    expect(requests.filter((url) => /worker/.test(url))).toHaveLength(1);
  });

  test('marks a race that has not ended as partial', async () => {
    const { page } = await open('', { condition: 'endless' });
    await button(page, 'Stop').click();
    await textOf(page.locator('.hero .panel')).toMatch(/Partial: the order.*Stopped/);
  });

  test('leads to a view and through it by keyboard, and back', async () => {
    const { page } = await open('');
    const press = async (key, times = 1) => {
      for (let i = 0; i < times; i++) await page.keyboard.press(key);
    };
    await press('Tab', 5);
    await press('Enter');
    await page.waitForSelector(VIEWS.ladder);
    expect(await page.title()).toBe('4-way ladder · curvelane');

    await press('Tab');
    await press('ArrowRight');
    await press('Tab', 5);
    await press('Enter');
    await expect.poll(() => page.url()).toMatch(/#\/ladder\?curve=toy&step=6$/);

    await page.goBack();
    await textOf(page.locator('h1')).toMatch(/^Fast elliptic curves/);
  });
});

describe('addresses and fields', () => {
  test('an unknown view says so', async () => {
    const { page } = await open('nowhere', { ready: 'h1' });
    await textOf(page.locator('h1')).toBe('No such view');
  });

  test('a slash may follow the name of a view', async () => {
    const { page } = await open('ladder/?step=9', { ready: 'h1' });
    await textOf(page.locator('h1')).toBe('The 4-way ladder');
  });

  test('a change is in the address at once, and the menu leads back to it', async () => {
    const { page } = await open('ladder');
    await field(page, 'Step').fill('9');
    expect(await page.evaluate(() => location.hash)).toBe('#/ladder?step=9');
    await page.getByRole('link', { name: 'curvelane' }).click();
    await page.getByRole('navigation').getByRole('link', { name: '4-way ladder' }).click();
    await expect.poll(() => field(page, 'Step').inputValue()).toBe('9');
  });

  test('bad settings stay as typed, as text, each with its message, over a working example', async () => {
    const markup = '<img src=x><b>bold</b>';
    const { page } = await open(`rns?${new URLSearchParams({ n: markup, algorithm: markup, w: '999', step: '%' })}`);
    expect(await field(page, 'Moduli, n').inputValue()).toBe(markup);
    await messageBeside(page, 'Moduli, n').toBe('Enter a whole number from 2 to 64.');
    await messageBeside(page, 'Bits in each, w').toBe('Enter a whole number from 8 to 64.');
    await messageBeside(page, 'Step').toBe('Enter a step number, from 1.');
    await messageBeside(page, 'Algorithm').toContain(markup);
    expect(await page.locator('main img, main b').count()).toBe(0);
    expect(await fact(page, 'Word products')).toBe('216');
    expect(await violations(page)).toEqual([]);
  });

  test('text that a field refuses stays out of the address', async () => {
    const { page } = await open('ladder?u=5');
    const scalar = 'Scalar (goes into the address: no real keys)';
    await field(page, scalar).fill(keyPair('X25519', 'Alice').privateKey.export({ type: 'pkcs8', format: 'pem' }));
    await messageBeside(page, scalar).toMatch(/^Enter a whole number/);
    expect(await page.evaluate(() => location.hash)).toBe('#/ladder?u=5&step=1');
  });

  test.each([
    ['exchange?curve=E-521&format=der&scheme=x', 'Alice and Bob have the same secret.'],
    ['rns?prime=1000003&n=x&seed=x&algorithm=x', 'The product agrees'],
    ['race?scheme=x', 'contenders agree'],
  ])('a setting that has no field in #/%s does not count', async (address, outcome) => {
    const { page } = await open(address);
    await textOf(page.locator('main')).toContain(outcome);
    expect(page.url()).not.toMatch(/=x|=der/);
  });

  test('a wrong field counts again once it is back, and then silences refusals of what it held before', async () => {
    const { page } = await open('rns?n=64&w=8', { ready: '.job[data-status=refused]' });
    await field(page, 'Moduli, n').fill('');
    await messageBeside(page, 'Bits in each, w').toBe('');
    await field(page, 'Your own prime').fill('1000003');
    await textOf(page.locator('main')).toMatch(/Found bases for it.*The product agrees/);
    await field(page, 'Your own prime').fill('');
    await textOf(page.locator('.job')).toContain('Change the marked field');
    await messageBeside(page, 'Moduli, n').toMatch(/^Enter a whole number/);
  });

  test('a new address for the open view replaces its settings', async () => {
    const { page } = await open('ladder?step=9');
    await page.evaluate(() => location.assign('#/ladder?step=12'));
    await expect.poll(() => field(page, 'Step').inputValue()).toBe('12');
  });

  test('a long number is shortened, and copied whole', async () => {
    const { page } = await open('rns', { permissions: ['clipboard-read', 'clipboard-write'] });
    // A timer would take the word "Copied" away again.
    await page.evaluate(() => {
      window.setTimeout = () => 0;
    });
    await button(page, 'Copy P').click();
    await button(page, 'Copied P').waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(BigInt(copied).toString(2)).toHaveLength(192);
    expect(await page.getByText(`${copied.slice(0, 10)}…${copied.slice(-10)}`).count()).toBe(1);
  });
});
