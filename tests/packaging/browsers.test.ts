import { describe, expect, it } from 'vitest';
import { browsers, visit } from './browser.ts';
import { expectReport } from './expectations.ts';

const STRICT = "default-src 'self'";

describe.each(browsers)('%s, with no bundler', (browser) => {
  it("runs in a page, whose policy needs no more than 'wasm-unsafe-eval'", async () => {
    await expectReport(await visit(browser, { script: 'pages/plain.js', policy: `${STRICT} 'wasm-unsafe-eval'` }));
  });

  it('runs in a worker', async () => {
    await expectReport(await visit(browser, { script: 'pages/worker.js' }));
  });

  it('runs only curvelane/js under a strict policy', async () => {
    const report = await visit(browser, { script: 'pages/plain.js', policy: STRICT });
    await expectReport(report, { backend: 'UNSUPPORTED_RUNTIME' });
  });

  it('names the cause and both ways out under a strict policy', async () => {
    const { code, message, cause } = await visit(browser, { script: 'pages/refusal.js', policy: STRICT });
    expect(code).toBe('UNSUPPORTED_RUNTIME');
    expect(cause).toMatch(/CSP|Content.Security.Policy/i);
    for (const part of [cause, "'wasm-unsafe-eval'", "'curvelane/js'"]) expect(message).toContain(part);
  });

  it('exchanges keys and signatures with WebCrypto in both directions', async () => {
    const { exchanges, signatures } = await visit(browser, { script: 'pages/webcrypto.js' });
    expect(Object.values(exchanges).map(([{ ours }]) => ours.length / 2)).toEqual([32, 48, 66, 32]);
    for (const { ours, theirs } of Object.values(exchanges).flat()) expect(ours).toBe(theirs);
    expect(Object.values(signatures).flat()).toEqual(Array(4 * 24).fill({ weAccept: true, theyAccept: true }));
  });
});
