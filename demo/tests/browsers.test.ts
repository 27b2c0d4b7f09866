/**
 * Every view in three browsers, each also with something taken away. Playwright drives only its own builds of Firefox and
 * WebKit, so here a script does the driving, with the site in a frame as wide as a phone.
 */
import { rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { browsers, openPage } from '../../scripts/browser.ts';
import { riggedSite } from './rig.ts';
import { NARROW } from './site.ts';

const root = riggedSite();
afterAll(() => rmSync(root, { recursive: true }));

const EXCHANGED = 'WebCrypto agrees with curvelane.*Bob accepts the signature.WebCrypto accepts it too';

/** For each condition of rig.ts, addresses and the text that each must come to. The text stays, so a slow poll cannot miss it. */
const VISITS = {
  // Each of these fails first, and then gets its worker back.
  'no-worker': {
    '': 'curvelane[\\d.]+.*contenders agree\\. Best',
    'race?curve=secp256k1&operation=recover': 'agree\\. Best.*gets the \\w+ back end.*tiny-secp256k1\\d',
    multiplication: 'kernels agree with bigint',
    'exchange?curve=P-384': EXCHANGED,
    ladder: 'X25519 gives the same result',
    rns: 'The product agrees',
    grp: 'The product agrees',
  },
  'no-wasm': {
    '': 'curvelane/js[\\d.]+.*contenders agree\\. Best',
    race: 'contenders agree\\. Best.*gets no WebAssembly back end.*curvelane js[\\d.]+',
    multiplication: 'The kernels need WebAssembly, so only bigint was timed',
    exchange: 'This view needs WebAssembly',
    ladder: 'tangents gives the same result\\.(?!.*X25519 gives)',
    rns: 'The product agrees',
    grp: 'The product agrees',
  },
  // The two simulators use no WebAssembly.
  'no-relaxed-simd': {
    '': 'curvelane[\\d.]+.*contenders agree\\. Best',
    race: 'contenders agree\\. Best.*gets the hybrid back end.*No relaxed SIMD.*curvelane fmaCannot run: it uses',
    multiplication: 'kernels agree with bigint',
    'exchange?curve=P-256': EXCHANGED,
    ladder: 'X25519 gives the same result',
  },
};

/** Runs in the browser, and returns the addresses that it has visited. */
async function visitAll(visits, width) {
  const frame = document.body.appendChild(document.createElement('iframe'));
  Object.assign(frame, { width, height: 700 });
  const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
  const text = () => all('main')[0]?.textContent ?? '';

  async function until(what, isMet) {
    const end = Date.now() + 60_000;
    while (!isMet()) {
      if (Date.now() > end) throw new Error(`${frame.contentWindow.location} never got to "${what}": ${text()}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
  const shows = (pattern) => until(pattern, () => new RegExp(pattern, 's').test(text()));
  const fits = () => all('html').every(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth);

  async function failAndRecover(pattern) {
    await shows('The worker did not load');
    if (all('.verdict, .results').length > 0) throw new Error(`A result came without a worker: ${text()}`);
    frame.contentWindow.condition = '';
    // A view may have several jobs, which fail one after the other.
    await until(pattern, () => {
      all('[role=alert] button')[0]?.click();
      return all('[role=alert]').length === 0 && new RegExp(pattern, 's').test(text());
    });
  }

  async function refuseASetting() {
    const [size] = all('input');
    size.value = '4096';
    size.dispatchEvent(new Event('input', { bubbles: true }));
    await shows('for other settings.*Not checked');
  }

  const visited = [];
  for (const [condition, patterns] of Object.entries(visits)) {
    await new Promise((onload) => Object.assign(frame, { onload, src: `index.html?${condition}#/nowhere` }));
    for (const [address, pattern] of Object.entries(patterns)) {
      await shows('No such view');
      frame.contentWindow.condition = condition;
      frame.contentWindow.location.hash = `#/${address}`;
      await (condition === 'no-worker' ? failAndRecover(pattern) : shows(pattern));
      await until('fit its frame', fits);
      if (address === 'grp') await refuseASetting();
      visited.push(`${condition} ${address}`);
      frame.contentWindow.location.hash = '#/nowhere';
    }
  }
  return visited;
}

test.each(browsers)('every view works in %s, or says what it lacks', { timeout: 300_000 }, async (browser) => {
  const html = `<!doctype html><body><script type="module">
    const post = (outcome) => fetch('/result', { method: 'POST', body: JSON.stringify(outcome) });
    (${visitAll})(${JSON.stringify(VISITS)}, ${NARROW.width}).catch(String).then(post);
  </script>`;
  const expected = Object.entries(VISITS).flatMap(([condition, patterns]) =>
    Object.keys(patterns).map((address) => `${condition} ${address}`),
  );
  expect(await openPage(browser, { root, html, timeoutMs: 280_000 })).toEqual(expected);
});
