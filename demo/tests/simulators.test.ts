import { checkPrimeSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { ladder } from 'curvelane/sim';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { RANGES } from '../src/grp/ranges.ts';
import { search } from '../src/grp/search.ts';
import { multiplyAffine } from '../src/ladder/affine.ts';
import { button, downloaded, fact, field, messageBeside, panel, textOf, useSite } from './harness.ts';

const open = useSite();

const factOf = (scope, name) => expect.poll(() => fact(scope, name));
const currentStep = (page) => textOf(page.locator('.current-step'));

describe('the ladder', () => {
  const row = (page, index) => page.locator('.ladder-body .ladder-row').nth(index).locator('code.when-wide');

  test("ends at Alice's public key from RFC 7748", async () => {
    const { page } = await open('ladder');
    const publicKey = Buffer.from('8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a', 'hex');
    expect(await fact(page, 'Result')).toBe(String(BigInt(`0x${publicKey.reverse().toString('hex')}`)));
    await textOf(page.locator('.checks')).toMatch(/tangents gives the same result.*X25519 gives the same result/);
  });

  test('checks any scalar, on the toy curve too, and does not vouch for X25519 on a u with bit 255', async () => {
    const { page } = await open('ladder?curve=toy');
    const AFFINE_ALONE = 'Adding whole points by chords and tangents gives the same result.';
    await textOf(page.locator('.checks')).toBe(AFFINE_ALONE);
    await textOf(page.locator('main')).toMatch(/v² = u³ \+ 42u² \+ u, modulo p = 1009.*5 of 8/);
    const [X, Z, result] = await Promise.all(['X', 'Z', 'Result'].map((name) => fact(page, name)));
    expect((result * Z) % 1009).toBe(Number(X));

    await field(page, 'Curve25519').check();
    await field(page, 'Point, as its u-coordinate').fill(String(2n ** 255n + 9n));
    await textOf(page.locator('main')).toContain('X25519 would first drop its bit 255');
    await textOf(page.locator('.checks')).toBe(AFFINE_ALONE);
  });

  test('and the affine formulas agree on every point of the toy curve and its twist', () => {
    const curve = { p: 1009n, A: 42n };
    for (let u = 0n; u < curve.p; u++) {
      for (const k of [0n, 1n, 2n, 13n, u])
        expect(multiplyAffine(curve, k, u)).toBe(ladder.scalarMultiply(curve, k, u));
    }
  });

  test('carries values from step to step, and swaps when the bit changes', async () => {
    const { page } = await open('ladder?curve=toy&scalar=6&u=5&step=1');
    expect(await row(page, 0).allTextContents()).toEqual(['5', '1', '1', '0']);
    for (const [sentence, order] of [
      [/^Bit 1 is 1.*stay/, [0, 1, 2, 3]],
      [/^Bit 0 is 0.*swap/, [2, 3, 0, 1]],
    ]) {
      const output = await row(page, 7).allTextContents();
      await button(page, 'Next').click();
      await textOf(page.getByRole('status')).toMatch(sentence);
      expect(await row(page, 0).allTextContents()).toEqual(output);
      expect(await row(page, 1).allTextContents()).toEqual(order.map((lane) => output[lane]));
    }
    expect(await button(page, 'Next').isDisabled()).toBe(true);
    expect(await fact(page, 'Lanes 2, 3')).toBe('6');

    await page.getByRole('button', { name: /^gh =/ }).click();
    const [g, h, gh] = await Promise.all(['g', 'h', 'gh'].map((name) => fact(page, name)));
    expect((g * h) % 1009).toBe(Number(gh));
  });

  test('plays to the end, and refuses a step beyond it or too large a scalar', async () => {
    const { page } = await open('ladder?scalar=2&step=9');
    await messageBeside(page, 'Step').toBe('The last step is 2.');
    await button(page, 'Play').click();
    await messageBeside(page, 'Step').toBe('');
    await expect.poll(() => field(page, 'Step').inputValue()).toBe('2');
    await button(page, 'Play').waitFor();

    const scalar = 'Scalar (goes into the address: no real keys)';
    await field(page, scalar).fill(String(2n ** 256n));
    await messageBeside(page, scalar).toBe('Enter a number below 2^256.');
  });
});

describe('RNS', () => {
  test('finds a prime of the chosen size, and a shared address shows the same', async () => {
    const { page } = await open('rns');
    await field(page, 'Moduli, n').fill('16');
    await field(page, 'Bits in each, w').fill('32');
    await factOf(page, 'Moduli').toMatch(/^16 of 32 bits/);
    const first = await fact(page, 'P');
    await button(page, 'Another prime').click();
    await factOf(page, 'P').not.toBe(first);

    const P = BigInt(await fact(page, 'P'));
    expect([P.toString(2).length, checkPrimeSync(P)]).toEqual([512, true]);
    expect(BigInt(await fact(page, 'Ma')) ** 2n - 2n).toBe(P);
    await expect.poll(() => page.url()).toMatch(/#\/rns\?n=16&w=32&seed=2$/);
    const shared = await open(page.url().split('#/')[1]);
    expect(await fact(shared.page, 'P')).toBe(String(P));
  });

  test('steps through both algorithms, and schedules them', async () => {
    const { page } = await open('rns?x=100000&y=7&step=2');
    await factOf(page, 'Product').toBe('700000');
    for (const tile of await page.locator('.base li').all()) {
      const [, modulus] = (await tile.locator('span').first().textContent()).split(' mod ');
      expect(await tile.locator('code').textContent()).toBe(String(100000 % modulus));
    }
    await field(page, 'Step').fill('11');
    await currentStep(page).toContain('Split V');
    expect(await page.locator('.working').count()).toBe(6);

    const cells = (name) => panel(page, 'Costs').getByRole('row', { name }).locator('td').allTextContents();
    expect(await cells('Word products')).toEqual(['216', '204', '336', '336']);
    const [, publishedSbmm, montgomery, publishedMontgomery] = await cells('Cycles on those');
    expect([publishedSbmm, publishedMontgomery]).toEqual(['58', '50']);

    const multiplying = panel(page, 'Multiply, channel by channel');
    await textOf(multiplying).toMatch(/SBMM holds.*12 of 16 bits, in two bases of 6/);

    await field(page, 'Montgomery').check();
    await factOf(page, 'Word products').toBe('336');
    expect(await fact(page, 'Moduli')).toBe('24 of 17 bits, in two bases of 12');
    expect(await multiplying.locator('.panel-head, .facts').allTextContents()).not.toContainEqual(
      expect.stringMatching(/SBMM|Ma/),
    );
    await panel(page, 'The schedule for Montgomery on 6 Rowers').waitFor();
    expect(await fact(page, 'Stored words')).toBe((await cells('Stored words on 6 Rowers'))[2]);
    expect(await fact(page, 'Cycles')).toBe((await cells('Cycles on 6 Rowers'))[2]);
    await field(page, 'Rowers').fill('12');
    await factOf(page, 'Cycles').toBe(montgomery);
    expect(await fact(page, 'Stored words')).toBe((await cells('Stored words on those'))[2]);
    expect(await fact(page, 'Product')).toBe('700000');
    expect(await page.locator('.base li').count()).toBe(24);
    await field(page, 'Rowers').fill('3');
    await page.getByRole('img', { name: /^When each of 4 units works/ }).waitFor();
    await page.getByRole('img', { name: /^Stored words against n. At n = 32, 608 for SBMM/ }).waitFor();
  });

  test("takes the visitor's prime, says when a factor is reduced, and offers the Verilog", async () => {
    const { page } = await open('rns?x=1000005&y=7');
    await field(page, 'Your own prime').fill('1000003');
    await factOf(page, 'Product').toBe('14');
    await textOf(page.locator('.outcome')).toMatch(/taken mod P: x\..*agrees/);

    await button(page, "P-256's prime").click();
    await factOf(page, 'Product').toBe('7000035');
    await button(page, 'Write the Verilog').click();
    const { name, path } = await downloaded(page, button(page, 'Download the archive'));
    expect(name).toMatch(/^rns-montgomery-n17-w16-prime[\da-f]+-rowers17\.zip$/);
    const files = unzipSync(readFileSync(path));
    const folder = name.replace('.zip', '');
    expect(strFromU8(files[`${folder}/modular_multiplier.v`])).toContain('module modular_multiplier');
    expect(files).toHaveProperty([`${folder}/vectors.hex`]);
    await textOf(panel(page, 'This machine, as Verilog')).toContain(`${await fact(page, 'Cycles')} cycles`);

    await field(page, 'Your own prime').fill('');
    await textOf(panel(page, 'This machine, as Verilog')).toContain('rns-sbmm-n12-w16-seed1-rowers6.zip');
    await field(page, 'Your own prime').fill('1000');
    await messageBeside(page, 'Your own prime').toContain('odd');
  });

  test("puts the simulator's refusals beside their fields", async () => {
    const { page } = await open('rns');
    await field(page, 'Moduli, n').fill('13');
    await messageBeside(page, 'Moduli, n').toContain('use 12 or 14');
    await field(page, 'Moduli, n').fill('64');
    await field(page, 'Bits in each, w').fill('8');
    await messageBeside(page, 'Bits in each, w').toContain('too few coprime moduli');
  });
});

describe('GRP', () => {
  test('finds primes by size and word width', async () => {
    const { page } = await open('grp');
    expect(await page.getByRole('radio', { name: '185370' }).isChecked()).toBe(true);
    expect(await fact(page, 'Spare in two words')).toBe('35 bits');
    await field(page, '185485').check();
    const t = 185485n << 25n;
    await factOf(page, 'p').toBe(String((t ** 7n - 1n) / (t - 1n)));

    const last = await page
      .getByRole('group', { name: /^Values of c/ })
      .locator('label')
      .last()
      .textContent();
    await button(page, 'Next primes').click();
    await expect.poll(async () => Number((await fact(page, 'Form')).split('· ')[1])).toBeGreaterThan(Number(last));

    await field(page, 'Word width, w').fill('32');
    await field(page, 'Size, in bits').fill('160');
    await page.getByRole('group', { name: /prime of 160 bits/ }).waitFor();
    const p = BigInt(await fact(page, 'p'));
    expect([p.toString(2).length, checkPrimeSync(p)]).toEqual([160, true]);
    await page.getByText('Two words: 64').first().waitFor();
  });

  test('draws each limb as it grows and shrinks', async () => {
    const { page } = await open('grp?x=6&y=7');
    const widths = async () => {
      const label = await panel(page, 'Multiply and reduce').getByRole('img').getAttribute('aria-label');
      return [...label.matchAll(/(\d+) bits/g)].map(([, bits]) => Number(bits));
    };
    expect(await widths()).toHaveLength(7);
    expect(Math.max(...(await widths()))).toBeGreaterThan(45);
    await button(page, 'Next').click();
    await button(page, 'Next').click();
    await currentStep(page).toContain('Reduction');
    expect(Math.max(...(await widths()))).toBeLessThanOrEqual(45);
    expect(await fact(page, 'Product')).toBe('42');

    await field(page, 'Schoolbook').check();
    await currentStep(page).toContain('Schoolbook product');
  });

  test('explains settings that give no prime', async () => {
    const { page } = await open('grp?c=4');
    await messageBeside(page, 'Values of c').toContain('c = 4 is not among these primes');
    await field(page, 'Size, in bits').fill('2000');
    await messageBeside(page, 'Size, in bits').toMatch(
      /^No count of limbs is stable: with 23 limbs.*over two words of 64; raise w to \d+\.$/,
    );
    await field(page, 'Limbs').fill('9');
    await messageBeside(page, 'Limbs').toContain('always factors');
  });

  test('offers no next primes after the last', async () => {
    const { page } = await open('grp?bits=24', { ready: '.job[data-status=done]' });
    await textOf(page.locator('.job')).toContain('and there are no more');
    expect(await button(page, 'Next primes').isDisabled()).toBe(true);
  });

  test.each([
    { bits: 256, w: 64, l: 1 },
    { bits: 256, w: 64, l: 60 },
    { bits: 256, w: 8, q: 2, limbs: 3, l: 128 },
    { bits: 64, w: 64, q: 2, limbs: 23 },
    { bits: 2048, w: 8, limbs: 3 },
  ])('advises only what its fields take, for %j', (request) => {
    const messageFor = () => {
      try {
        return search(request, () => {});
      } catch ({ message }) {
        return message;
      }
    };
    const message = messageFor();
    expect(message).toMatch(
      /^[^{}()]*(two words|shorten|no room|too short)[^{}()]*; (raise|lower|try|leave) [^{}()]*$/,
    );
    for (const [, name, value] of message.matchAll(/(?:raise|lower) (\w+) to (\d+)/g)) {
      expect(Number(value)).toBeGreaterThanOrEqual(RANGES[name][0]);
      expect(Number(value)).toBeLessThanOrEqual(RANGES[name][1]);
    }
  });
});
