import { readFileSync } from 'node:fs';
import { implementations, multipliers } from 'curvelane/lab';
import { describe, expect, test } from 'vitest';
import { winnerOf } from '../src/multiplication/winner.ts';
import { race } from '../src/race/race.ts';
import { standingsOf } from '../src/race/standings.ts';
import { button, fact, field, panel, textOf, useSite } from './harness.ts';
import { settled } from './site.ts';

/** These rest on WebAssembly extensions, so whether they run depends on the browser and the CPU. */
const NEEDS_NEW_ENGINE = ['curvelane fma', 'curvelane wide'];

const status = (page) => textOf(page.locator('.job [role=status]'));
const greyedOut = (page) => page.locator('.muted th').allTextContents();

async function exported(page, format) {
  const download = page.waitForEvent('download');
  await button(page, `Export ${format}`).click();
  return readFileSync(await (await download).path(), 'utf8');
}

describe('the race', () => {
  const open = useSite();

  test('times every contender, sorts them, and exports them', async () => {
    const { page } = await open('race');
    const ours = implementations
      .filter(({ scheme }) => scheme === 'X25519')
      .map(({ backend }) => `curvelane ${backend}`);
    const names = [...ours, 'noble-curves', 'libsodium-wrappers', 'WebCrypto', 'WebCrypto, with import'];
    const absent = await greyedOut(page);
    expect(absent.filter((name) => !NEEDS_NEW_ENGINE.includes(name))).toEqual([]);
    await status(page).toMatch(`All ${names.length - absent.length} contenders agree.`);

    const { results } = JSON.parse(await exported(page, 'JSON'));
    const order = results.map(({ contender }) => contender);
    expect(order.toSorted()).toEqual(names.toSorted());
    expect(await page.locator('tbody th').allTextContents()).toEqual(order);
    const times = results.filter(({ unavailable }) => !unavailable).map(({ bestMicroseconds }) => bestMicroseconds);
    expect(times).toEqual(times.toSorted((x, y) => x - y));
    expect(times[0]).toBeGreaterThan(0);

    const chosen = results.find(({ kind }) => kind === 'chosen');
    expect(chosen.ratio).toBe(1);
    await panel(page, `This browser gets the ${chosen.contender.split(' ')[1]} back end`).waitFor();

    const lines = (await exported(page, 'CSV')).trim().split('\r\n');
    expect(lines).toHaveLength(names.length + 1);
    expect(lines[0]).toBe(Object.keys(results[0]).join());
    expect(results.every(({ complete }) => complete)).toBe(true);
    expect(lines.filter((line) => line.startsWith('X25519,shared,"WebCrypto, with import",peer,'))).toHaveLength(1);

    await page.getByRole('navigation').getByRole('link', { name: '4-way ladder' }).click();
    await page.waitForSelector('.ladder');
    await page.goBack();
    await status(page).toMatch(/agree\./);
    expect(JSON.parse(await exported(page, 'JSON')).results).toEqual(results);
  });

  test('stops at a double click, marks what it has as partial, and runs again', async () => {
    const { page } = await open('race?curve=P-521', { condition: 'endless' });
    await button(page, 'Stop').dblclick();
    await status(page).toBe('Stopped.');
    await expect.poll(() => page.workers().length).toBe(0);
    await textOf(panel(page, 'P-521: shared secret')).toContain('Partial, after');
    expect(JSON.parse(await exported(page, 'JSON')).results[0]).toMatchObject({ curve: 'P-521', complete: false });
    await page.evaluate(() => {
      window.condition = '';
    });
    await button(page, 'Run again').click();
    await status(page).toMatch(/contenders agree\. Best/);
  });

  const EXCHANGING = { 'Public key': 'public key', Batch: 'batch of 32', 'Shared secret': 'shared secret' };
  const SIGNING = { Sign: 'signing', Verify: 'verifying' };
  test.each([
    ['X25519', 'Ed25519', /^$/],
    ['X448', undefined, /^libsodium-wrappers,WebCrypto/],
    ['P-256', 'ECDSA P-256', /^libsodium-wrappers$/],
    ['P-384', 'ECDSA P-384', /^libsodium-wrappers$/],
    ['P-521', 'ECDSA P-521', /^libsodium-wrappers$/],
    ['E-521', undefined, /^libsodium-wrappers,WebCrypto/],
  ])('agrees on every %s operation, and greys out what lacks it', async (curve, signatures, lacking) => {
    const { page, requests } = await open(`race?curve=${curve}&operation=public`);
    for (const [operation, title] of Object.entries({ ...EXCHANGING, ...(signatures && SIGNING) })) {
      await field(page, operation).check();
      // The chart appears only once the answers have been compared.
      await panel(page, `${operation in SIGNING ? signatures : curve}: ${title}`).waitFor();
      const absent = (await greyedOut(page)).filter((name) => !NEEDS_NEW_ENGINE.includes(name));
      expect(String(absent)).toMatch(lacking);
    }
    expect(requests.some((url) => url.includes('libsodium'))).toBe(curve === 'X25519');
    if (signatures) return;
    await field(page, 'Sign').check();
    await status(page).toContain(`no signatures on ${curve}`);
  });

  test('times and counts every multiplication kernel', async () => {
    const { page } = await open('multiplication');
    await settled(page);
    await status(page).toBe(`All ${multipliers.length} kernels agree with bigint.`);

    await textOf(page.locator('.winner')).toMatch(/wins|Too close to call/);
    await field(page, '255').check();
    await page.getByRole('img', { name: /Schoolbook, 255 bits, 81; Granger-Scott, 255 bits, 45; GRP/ }).waitFor();
    await page.getByText('Table of kernels').click();
    const times = await panel(page, 'Kernels').locator('td:nth-child(3)').allTextContents();
    expect(times.length).toBeGreaterThan(multipliers.length);
    for (const time of times) expect(time).toMatch(/^[\d.,]+\s[nµm]s$/);
    expect(await fact(page, 'high + low')).toBe(await fact(page, 'x · y'));
  });
});

// Only x86 has this switch.
describe.runIf(process.arch === 'x64')('an engine that does not fuse', () => {
  const open = useSite(['--js-flags=--no-enable-fma3']);

  test('gets another back end, and is told why', async () => {
    const { page } = await open('race');
    expect(await greyedOut(page)).toContain('curvelane fma');
    await textOf(page.getByRole('region', { name: /^This browser gets the (?!fma)/ })).toMatch(
      /rounds twice.*Has relaxed SIMD.*No fused multiply-add/,
    );
  });
});

describe('the rules', () => {
  test('contenders that disagree are named, and none is timed', async () => {
    let runs = 0;
    const giving = (name, byte) => ({
      name,
      prepare: () => () => {
        runs++;
        return [Uint8Array.of(1), Uint8Array.of(byte)];
      },
    });
    const contenders = [giving('A', 2), giving('B', 3), giving('C', 2)];
    const plan = { warmUpTime: 1, rounds: 1, timeLimit: 1 };
    await expect(race(contenders, 'batch', {}, plan, () => {})).rejects.toThrow('A, C against B');
    expect(runs).toBe(3);
  });

  test('a kernel wins only if its spread is clear of the next', () => {
    const kernel = (algorithm, nanoseconds, slowNanoseconds) => ({ algorithm, nanoseconds, slowNanoseconds });
    expect(winnerOf([kernel('grp', 60, 70), kernel('schoolbook', 40, 59)])).toBe(
      'Schoolbook wins: it is 1.50× as fast as GRP.',
    );
    expect(winnerOf([kernel('grp', 60, 70), kernel('schoolbook', 40, 61)])).toMatch(/^Too close to call/);
  });

  test('ratios compare best rounds with the chosen back end', () => {
    const standings = standingsOf([
      { name: 'absent', kind: 'peer', samples: [] },
      { name: 'slow', kind: 'peer', samples: [900, 500] },
      { name: 'ours', kind: 'chosen', samples: [70, 40, 50, 60] },
      { name: 'equal', kind: 'peer', samples: [40] },
      { name: 'fast', kind: 'peer', samples: [32] },
    ]);
    expect(standings.map(({ name, comparison }) => [name, comparison])).toEqual([
      ['fast', '1.25× faster'],
      ['ours', 'baseline'],
      ['equal', 'level'],
      ['slow', '12.5× slower'],
      ['absent', undefined],
    ]);
    expect(standings[1].time).toEqual({ best: 40, median: 50, upperQuartile: 60 });
  });
});
