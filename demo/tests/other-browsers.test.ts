/** Playwright drives only its own builds of Firefox and WebKit. So in the system's, a script in the page visits the views. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { openPage } from '../../scripts/browser.ts';

const root = fileURLToPath(new URL('../dist', import.meta.url));

/** Each address, and the text that must come of it. */
const VISITS = [
  ['', 'All gave the same secret'],
  ['race?curve=P-256&operation=sign', 'Partial, after'],
  ['multiplication', 'Partial: the order'],
  ['exchange?curve=P-384', 'WebCrypto agrees with curvelane.*Bob accepts the signature.WebCrypto accepts it'],
  ['ladder', 'X25519 gives the same result'],
  ['rns', 'The product agrees'],
  ['grp', 'The product agrees'],
];

/** Runs in the page. The last step refuses a setting, which must take the verdict away. */
async function visitAll(visits) {
  async function waitFor(pattern) {
    for (const end = Date.now() + 60_000; Date.now() < end; ) {
      if (new RegExp(pattern, 's').test(document.querySelector('main')?.textContent)) return;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`${location.hash} lacks "${pattern}": ${document.querySelector('main')?.textContent}`);
  }

  for (const [address, pattern] of visits) {
    location.hash = '#/nowhere';
    await waitFor('No such view');
    location.hash = `#/${address}`;
    await waitFor(pattern);
  }
  const input = document.querySelector('input');
  input.value = '4096';
  input.dispatchEvent(new Event('input', { bubbles: true }));
  await waitFor('for other settings.*Not checked');
}

test.each(['Firefox', 'WebKit'])('every view works in %s', { timeout: 300_000 }, async (browser) => {
  // The site's own policy would forbid the inline script.
  const page = readFileSync(`${root}/index.html`, 'utf8').replace('Content-Security-Policy', 'ignored');
  const script = `const post = (outcome) => fetch('/result', { method: 'POST', body: JSON.stringify(outcome) });
    (${visitAll})(${JSON.stringify(VISITS)}).then(() => 'all visited', String).then(post);`;
  const html = `${page}<script type="module">${script}</script>`;
  expect(await openPage(browser, { root, html, timeoutMs: 280_000 })).toBe('all visited');
});
