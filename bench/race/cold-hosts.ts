/** Runs a few statements where nothing has run before: in a new Node, or in a new renderer of Chromium. */
import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { ROOT } from '../../scripts/examples.ts';

export interface Trial {
  specifier: string;
  /** The export that the steps use, as `library`. */
  name: string;
  /** Statements, by the name of the step. The import comes before them. */
  steps: Record<string, string>;
}

export interface ColdHost {
  /** The milliseconds of the import, and then of each step. */
  time(trial: Trial): Promise<number[]>;
  close(): Promise<void>;
}

/** An isolated page gets a finer clock. */
export const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** After a visit, Chromium ends one renderer and starts a spare one, which would compete with the trial. */
const SETTLING_MS = 80;

/** An expression for a promise of the times. `address` is an expression too. */
function timed({ name, steps }: Trial, address: string): string {
  const statements = [`const { ${name}: library } = await import(address);`, ...Object.values(steps)];
  return `(async (address) => {
    const marks = [performance.now()];
    ${statements.map((statement) => `${statement} marks.push(performance.now());`).join('\n')}
    return marks.slice(1).map((mark, i) => mark - marks[i]);
  })(${address})`;
}

/** Node imports the package's files as they are installed. */
export function nodeHost(node: string): ColdHost {
  return {
    async time(trial) {
      const script = `const times = await ${timed(trial, `'${trial.specifier}'`)}; console.log(JSON.stringify(times));`;
      const args = ['--input-type=module', '--eval', script];
      return JSON.parse(execFileSync(node, args, { cwd: ROOT, encoding: 'utf8' }));
    },
    async close() {},
  };
}

function bundleOf({ specifier, name }: Trial): string {
  const stdin = { contents: `export { ${name} } from '${specifier}';`, resolveDir: ROOT };
  const options = { bundle: true, minify: true, format: 'esm' as const, external: ['node:*'] };
  return buildSync({ ...options, stdin, write: false }).outputFiles[0].text;
}

/** A page imports a minified bundle that is already in memory, so no download is timed. */
export async function chromiumHost(executablePath: string): Promise<ColdHost> {
  const browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] });
  const page = await browser.newPage();
  // The driver answers every request itself. An address only names a site, and makes the page a secure context.
  await page.route('http://*.localhost/**', (route) =>
    route.fulfill({ contentType: 'text/html', headers: ISOLATED, body: '' }),
  );
  const bundles = new Map<Trial, string>();
  let visits = 0;
  return {
    async time(trial) {
      const bundle = bundles.get(trial) ?? bundleOf(trial);
      bundles.set(trial, bundle);
      // Another site gets another process, and shares no cache of compiled code.
      await page.goto(`http://site${visits++}.localhost/`);
      const address = await page.evaluate(async (text) => {
        const blob = new Blob([text], { type: 'text/javascript' });
        await blob.arrayBuffer();
        return URL.createObjectURL(blob);
      }, bundle);
      await setTimeout(SETTLING_MS);
      return page.evaluate<number[]>(timed(trial, `'${address}'`));
    },
    close: () => browser.close(),
  };
}
