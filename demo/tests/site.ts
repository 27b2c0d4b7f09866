/** Serves the built site under a sub-path, and opens it in Chromium. */
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { preview } from 'vite';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SUB_PATH = '/some/sub/path/';

export const WIDE = { width: 1200, height: 900 };
export const NARROW = { width: 375, height: 740 };

/** Each view, with what is on the page once its example has appeared. */
export const VIEWS = {
  '': '.sprint li',
  race: '.chart svg',
  multiplication: '.chart svg',
  exchange: '.verdict',
  ladder: '.ladder',
  rns: '[aria-label="Cost against n"] svg',
  grp: '[aria-label="Multiply and reduce"] svg',
};

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = process.env.PATH.split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path');
  return found;
}

export function builtSite() {
  if (!existsSync(join(ROOT, 'dist/index.html'))) throw new Error('demo/dist is missing. Run npm run build:demo');
  return join(ROOT, 'dist');
}

export async function startSite({ folder = builtSite(), browserArguments = [] } = {}) {
  const server = await preview({
    root: ROOT,
    configFile: false,
    base: SUB_PATH,
    build: { outDir: folder },
    // As on a static host, a missing file is an error and not the first page.
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const [base] = server.resolvedUrls.local;
  const browser = await chromium.launch({ executablePath: findChromium(), args: browserArguments });

  /** A new page. `faults` collects console errors, failed requests and any request beyond the site. */
  async function newPage(options = {}) {
    const page = await browser.newPage({ viewport: WIDE, ...options });
    const requests = [];
    const faults = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.context().on('response', (response) => response.status() >= 400 && faults.push(`missing ${response.url()}`));
    page.context().on('request', (request) => {
      requests.push(request.url());
      if (!request.url().startsWith(base)) faults.push(`outside request ${request.url()}`);
    });
    return { page, requests, faults };
  }

  async function close() {
    await browser.close();
    await server.close();
  }

  return { base, version: browser.version(), newPage, close };
}

/** Waits until no job on the page is running. */
export const settled = (page) =>
  page.waitForFunction(() => !document.querySelector('.job[data-status="running"]'), null, { timeout: 60_000 });

/** The most that a view may download as it opens, in gzipped bytes. The race has every back end of every curve. */
export const DOWNLOAD_LIMITS = { '': 160_000, exchange: 400_000, race: 1_400_000 };

/** The bytes that a host with gzip would send for these addresses. */
export function gzippedSize(urls) {
  const files = new Set(urls.map((url) => new URL(url).pathname.slice(SUB_PATH.length) || 'index.html'));
  return [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(ROOT, 'dist', file))).length, 0);
}
