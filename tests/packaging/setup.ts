/** Packs the checkout once, and installs the tarball in an app that all the tests share. */
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApp, ROOT, run } from './install.ts';

export default async function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'curvelane-')));
  await run(ROOT, 'npm', ['pack', '--pack-destination', scratch]);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  const app = join(scratch, 'app');
  await createApp(app, tarball, ['--strict-allow-scripts']);

  provide('scratch', scratch);
  provide('tarball', tarball);
  provide('app', app);
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
