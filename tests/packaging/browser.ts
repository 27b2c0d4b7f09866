import { inject } from 'vitest';
import { openPage } from '../../scripts/browser.ts';

export { browsers } from '../../scripts/browser.ts';

/** The result of a page that runs `script`, or else of the index.html in `root`. `policy` is a CSP for every response. */
export function visit(browser, { root = inject('app'), script, policy }) {
  return openPage(browser, {
    root,
    html: script && `<!doctype html><script src="/pages/errors.js" data-page="/${script}"></script>`,
    headers: policy ? { 'Content-Security-Policy': policy } : {},
  });
}
