import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { expectReport } from './expectations.ts';
import { nativeEntries, run } from './install.ts';
import { hermesPath, TOOLS, toolPath } from './tools.ts';

const app = inject('app');
const installed = join(TOOLS, 'node_modules');

it('is bundled by Metro without WebAssembly, and runs in Hermes', async () => {
  // The resolver's settings and the preset are those of a React Native app.
  const metro = {
    resolver: {
      unstable_conditionNames: ['react-native'],
      resolverMainFields: ['react-native', 'browser', 'main'],
      nodeModulesPaths: [installed],
      useWatchman: false,
    },
    watchFolders: [app, installed],
    cacheStores: [],
    maxWorkers: 1,
  };
  const babel = { presets: [join(installed, '@react-native/babel-preset')] };
  writeFileSync(join(app, 'metro.config.json'), JSON.stringify(metro));
  writeFileSync(join(app, 'babel.config.json'), JSON.stringify(babel));
  await run(app, toolPath('metro'), ['build', 'hermes.js', '--config', 'metro.config.json', '--out', 'metro.js']);
  expect(readFileSync(join(app, 'metro.js'), 'utf8').includes('WebAssembly.Module')).toBe(false);

  // Hermes has no crypto.getRandomValues.
  await expectReport(JSON.parse(await run(app, hermesPath(), ['-O', '-w', 'metro.js'])), {
    backend: 'js',
    entries: nativeEntries,
    vectorsOnJs: false,
    keygen: 'UNSUPPORTED_RUNTIME',
  });
});
