import { readFileSync } from 'node:fs';
import { implementations, multipliers } from 'curvelane/lab';
import { describe, expect, test } from 'vitest';
import { lostShare } from '../src/lib/interruptions.ts';
import { winnerOf } from '../src/multiplication/winner.ts';
import { race } from '../src/race/race.ts';
import { standingsOf } from '../src/race/standings.ts';
import { button, downloaded, fact, field, panel, textOf, useSite } from './harness.ts';
import { settled } from './site.ts';

/** These rest on WebAssembly extensions, so whether they run depends on the browser and the CPU. */
const NEEDS_NEW_ENGINE = ['curvelane fma', 'curvelane wide'];

const status = (page) => textOf(page.locator('.job [role=status]'));
const greyedOut = (page) => page.locator('.muted th').allTextContents();

async function exported(page, format) {
  const { path } = await downloaded(page, button(page, `Export ${format}`));
  return readFileSync(path, 'utf8');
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
    const times = results.filter(({ absence }) => !absence).map(({ bestMicroseconds }) => bestMicroseconds);
    expect(times).toEqual(times.toSorted((x, y) => x - y));
    expect(times[0]).toBeGreaterThan(0);

    const chosen = results.find(({ kind }) => kind === 'chosen');
    expect(chosen.ratio).toBe(1);
    await panel(page, `This browser gets the ${chosen.contender.split(' ')[1]} back end`).waitFor();

    const lines = (await exported(page, 'CSV')).trim().split('\r\n');
    expect(lines).toHaveLength(names.length + 1);
    expect(lines[0]).toBe(Object.keys(results[0]).join());
    expect(results.every(({ finality }) => finality === 'final')).toBe(true);
    expect(await page.locator('.caveat').count()).toBe(0);
    const { name } = await downloaded(page, button(page, 'Export CSV'));
    expect(name).toMatch(/^curvelane-x25519-shared-\d{8}T\d{6}Z\.csv$/);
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
    await textOf(panel(page, 'P-521: shared secret')).toContain('Partial: the order may still change');
    expect(JSON.parse(await exported(page, 'JSON')).results[0]).toMatchObject({ scheme: 'P-521', finality: 'partial' });
    await page.evaluate(() => {
      window.condition = '';
    });
    await button(page, 'Run again').click();
    await status(page).toMatch(/contenders agree\. Best/);
  });

  test.each([
    ['', 'busy', /Not final: this device was busy/],
    ['', 'optimising', /Not final: times were still falling/],
    ['race?curve=secp256k1', 'busy', /Not final: this device was busy/],
    ['multiplication', 'optimising', /Not final: times were still falling/],
  ])('in #/%s, is never final under the condition "%s"', async (address, condition, caveat) => {
    const { page } = await open(address, { condition });
    await textOf(page.locator('.caveat').first()).toMatch(caveat);
    expect(await page.locator('main').textContent()).not.toMatch(/Best of|wins|Too close/);
    if (address.startsWith('race'))
      expect(JSON.parse(await exported(page, 'JSON')).results[0].finality).toBe(condition);
  });

  test('says that a peer did not download, and fetches it for the next run', async () => {
    const { page, faults } = await open('nowhere', { ready: 'h1' });
    await page.context().route('**/*.wasm', (route) => route.abort(), { times: 1 });
    await page.evaluate(() => location.assign('#/race?curve=secp256k1'));
    await status(page).toMatch(/tiny-secp256k1 did not download\.$/);
    await textOf(panel(page, 'Times')).toContain('tiny-secp256k1The code did not download. Check your connection');
    await button(page, 'Run again').click();
    await status(page).toMatch(/rounds\.$/);
    await textOf(panel(page, 'Times')).toMatch(/tiny-secp256k1\d/);
    expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
  });

  test('shows a refusal in the colour of a problem', async () => {
    const { page } = await open('race?operation=recover', { ready: '.job[data-status=refused]' });
    await status(page).toMatch(/^No key can be recovered from a signature of Ed25519/);
    const colorOf = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((element) => getComputedStyle(element).color);
    expect(await colorOf('.job p')).toBe(await colorOf('.problem'));
  });

  test('accounts for the back ends that each curve tries', async () => {
    const { page } = await open('race', { condition: 'no-relaxed-simd' });
    const backend = textOf(page.getByRole('region', { name: /^This browser gets/ }));
    await backend.toMatch(/for X25519 it tries fma, then hybrid,.*(Has|No) wide arithmetic/);
    await field(page, 'X448').check();
    await backend.toMatch(/for X448 it tries fma, then wide, then hybrid,.*wide back end needs the 128-bit products/);
  });

  test('has BIP 340, against noble-curves and tiny-secp256k1', async () => {
    const { page } = await open('race?curve=secp256k1&operation=sign&scheme=schnorr');
    for (const [operation, title] of Object.entries(SIGNING)) {
      await field(page, operation).check();
      await panel(page, `BIP 340: ${title}`).waitFor();
      await textOf(panel(page, 'Times')).toMatch(/noble-curves\d/);
      await textOf(panel(page, 'Times')).toMatch(/tiny-secp256k1\d/);
    }
  });

  const EXCHANGING = { 'Public key': 'public key', Batch: 'batch of 32', 'Shared secret': 'shared secret' };
  const SIGNING = { Sign: 'signing', Verify: 'verifying' };
  test.each([
    ['X25519', 'Ed25519', /^$/],
    ['secp256k1', 'ECDSA secp256k1', /^WebCrypto/],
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
    if (signatures?.startsWith('ECDSA')) {
      await field(page, 'Recover').check();
      await panel(page, `${signatures}: recovering the key`).waitFor();
      const absent = (await greyedOut(page)).filter((name) => !NEEDS_NEW_ENGINE.includes(name));
      expect(String(absent)).toMatch(/^(libsodium-wrappers,)?WebCrypto$/);
    }
    expect(requests.some((url) => url.includes('tiny-secp256k1'))).toBe(curve === 'secp256k1');
    expect(requests.some((url) => url.includes('libsodium'))).toBe(curve === 'X25519');
    if (signatures) return;
    await field(page, 'Sign').check();
    await status(page).toContain(`no signatures on ${curve}`);
  });

  test('times and counts every multiplication kernel', async () => {
    const { page } = await open('multiplication');
    await settled(page);
    await status(page).toBe(`All ${multipliers.length} kernels agree with bigint.`);

    await textOf(page.locator('.winner')).toMatch(/(wins|Too close to call).* of \d+ rounds.* (word products|bigint)/);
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

  test('a kernel wins if it leads round by round, however noisy the rounds are', () => {
    const grp = { algorithm: 'grp', products: 45, samples: [40, 80, 120, 95] };
    const schoolbook = (samples) => ({ algorithm: 'schoolbook', products: 81, samples });
    expect(winnerOf([schoolbook([60, 90, 130, 90]), grp])).toBe(
      'GRP wins: it is 1.50× as fast as Schoolbook, and led in 3 of 4 rounds. ' +
        'It takes 45 word products against 81, though additions and carries cost time too.',
    );
    expect(winnerOf([schoolbook([60, 90, 110, 90]), grp])).toMatch(
      /^Too close.*only 2 of 4 rounds, where a win takes 3/,
    );
  });

  test('a jump of the clock is lost time, and the steps of a coarse clock are not', () => {
    expect(lostShare([...Array(40).fill(0.1), 4])).toBeCloseTo(0.5);
    expect(lostShare([1, 1, 2, 1, 1])).toBe(0);
    expect(lostShare([1, 1, 6, 1, 1])).toBe(0.6);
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
