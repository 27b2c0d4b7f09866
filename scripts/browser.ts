/** Opens a page in a real browser. The page posts its result back, so no driver is needed. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { requireProgram } from '../native/toolchain.ts';

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** No browser may look up a host: everything comes from our own server. */
const BROWSERS = {
  Chromium: {
    programs: ['chromium', 'chromium-browser', 'google-chrome'],
    debianPackage: 'chromium',
    prepare: (profile: string): string[] => [
      ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', `--user-data-dir=${profile}`],
      ...['--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-proxy-server'],
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  },
  Firefox: {
    programs: ['firefox-esr', 'firefox'],
    debianPackage: 'firefox-esr',
    prepare(profile: string): string[] {
      const preferences = Object.entries({
        'network.dns.disabled': true,
        'network.proxy.type': 0,
        'network.trr.mode': 5,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
        'datareporting.policy.dataSubmissionEnabled': false,
        'dom.max_script_run_time': 0,
      });
      writeFileSync(
        join(profile, 'user.js'),
        preferences.map(([name, value]) => `user_pref("${name}", ${value});\n`).join(''),
      );
      return ['--headless', '--no-remote', '--profile', profile];
    },
  },
  /** WebKitGTK has Safari's engine. It needs a display, and its own small browser is not on the path. */
  WebKit: {
    programs: ['xvfb-run'],
    debianPackage: 'xvfb',
    prepare(profile: string): string[] {
      const browser = readdirSync('/usr/lib')
        .map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'))
        .find(existsSync);
      if (!browser) throw new Error('WebKitGTK is missing: install the Debian package webkit2gtk-driver');
      const folders = ['CACHE', 'DATA', 'CONFIG'].map((kind) => `XDG_${kind}_HOME=${profile}`);
      return ['--auto-servernum', 'env', ...folders, 'GIO_USE_PROXY_RESOLVER=dummy', 'NO_AT_BRIDGE=1', browser];
    },
  },
};

export type Browser = keyof typeof BROWSERS;

export const browsers = Object.keys(BROWSERS) as Browser[];

export interface Site {
  /** The folder to serve. */
  root: string;
  /** The first page, where it is not the folder's index.html. */
  html?: string;
  /** For every response. */
  headers?: Record<string, string>;
  /** How long the page may take. */
  timeoutMs?: number;
}

/** What the page posts to /result, as JSON. A post to any other path is an error. */
export async function openPage<Result>(browser: Browser, site: Site): Promise<Result> {
  const { root, html, headers = {}, timeoutMs = 180_000 } = site;
  const { programs, debianPackage, prepare } = BROWSERS[browser];
  const program = requireProgram(debianPackage, ...programs);

  const server = createServer(async (request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    if (request.method === 'POST') {
      const body = await text(request);
      response.end();
      if (pathname === '/result') server.emit('result', JSON.parse(body));
      else server.emit('error', new Error(body));
      return;
    }
    const path = pathname === '/' ? '/index.html' : pathname;
    const content = pathname === '/' && html ? html : await readFile(join(root, path)).catch(() => undefined);
    response.writeHead(content ? 200 : 404, { 'Content-Type': TYPES[extname(path)] ?? 'text/plain' }).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const profile = mkdtempSync(join(tmpdir(), 'curvelane-profile-'));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const child = spawn(program, [...prepare(profile), url], { stdio: 'ignore', detached: true });
  child.once('exit', (code) => server.emit('error', new Error(`${browser} left with status ${code}`)));
  try {
    const [result] = await once(server, 'result', { signal: AbortSignal.timeout(timeoutMs) });
    return result;
  } finally {
    child.removeAllListeners('exit');
    // The browser leads its own process group, which holds its helpers too.
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    server.closeAllConnections();
    server.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
