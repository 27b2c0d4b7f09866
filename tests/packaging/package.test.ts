import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { describe, expect, inject, it } from 'vitest';
import { entryPoints, flavoursOf, runtime } from '../../scripts/entry-points.ts';
import { expectReport } from './expectations.ts';
import { barePath, createApp, ROOT, run } from './install.ts';
import { toolPath } from './tools.ts';

const app = inject('app');
const installed = join(app, 'node_modules/curvelane');

describe('the tarball', () => {
  it('is clean under publint', async () => {
    expect(await run(app, toolPath('publint'), ['run', inject('tarball'), '--strict'])).toContain('All good');
  });

  it('is clean under are-the-types-wrong', async () => {
    const output = await run(app, toolPath('attw'), [inject('tarball'), '--no-definitely-typed']);
    expect(output).toContain('No problems found');
  });

  it('holds the build and the manual, and brings no dependency', () => {
    const pages = readdirSync(ROOT).filter((name) => name.endsWith('.md'));
    expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'demo', 'dist', 'docs', 'package.json', ...pages].sort());
    expect(readdirSync(join(installed, 'docs'))).toEqual(readdirSync(join(ROOT, 'docs')));
    expect(readdirSync(join(app, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['curvelane']);
  });

  it('has no script that runs on install, and leaves the checkout its own', () => {
    const scriptsIn = (folder) => Object.keys(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).scripts);
    expect(scriptsIn(installed).filter((name) => /^((pre|post)?(install|prepare)|prepublish)$/.test(name))).toEqual([]);
    expect(scriptsIn(ROOT)).toContain('prepare');
  });

  it('holds every file that its pages link to', () => {
    const pages = readdirSync(installed, { recursive: true }).filter((path) => path.endsWith('.md'));
    const links = pages.flatMap((page) =>
      [...readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)].map(([, target]) =>
        join(dirname(page), target),
      ),
    );
    expect(links).toContain('docs/api.md');
    expect(links.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
  });

  it('holds every file that any condition imports, and imports nothing else', async () => {
    const targets = [...entryPoints, ...runtime].flatMap(({ file, conditions }) =>
      flavoursOf(conditions).map((flavour) => `./dist/${flavour}/${file}.js`),
    );
    const { errors, warnings } = await build({
      absWorkingDir: installed,
      entryPoints: targets,
      bundle: true,
      platform: 'neutral',
      loader: { '.wasm': 'empty' },
      outdir: 'unwritten',
      write: false,
    });
    expect([...errors, ...warnings]).toEqual([]);
  });
});

describe('a strict TypeScript project, with neither DOM nor Node types', () => {
  it.each([
    ['old-style resolution', 'ts', { module: 'commonjs', moduleResolution: 'node10' }],
    ['CommonJS', 'cts', { module: 'node16' }],
    ['ESM', 'mts', { module: 'node16' }],
    ['a bundler', 'ts', { module: 'preserve' }],
    ['workerd', 'ts', { module: 'preserve', customConditions: ['workerd'] }],
    ['an edge runtime', 'ts', { module: 'preserve', customConditions: ['edge-light'] }],
    ['the compact builds', 'ts', { module: 'preserve', customConditions: ['curvelane-compact'] }],
    ['React Native', 'ts', { module: 'preserve', customConditions: ['react-native'] }],
  ])('type-checks with %s', async (_, extension, options) => {
    const files = [`uses.${extension}`, `imports.${extension}`, 'host.d.ts'];
    copyFileSync(join(app, 'consumer.ts'), join(app, files[0]));
    copyFileSync(join(app, 'entries.js'), join(app, files[1]));
    const compilerOptions = { strict: true, noEmit: true, target: 'es2022', lib: ['es2022'], types: [], ...options };
    writeFileSync(join(app, 'types.json'), JSON.stringify({ files, compilerOptions }));
    expect(await run(app, toolPath('tsc'), ['--project', 'types.json'])).toBe('');
  });
});

it('installs from a git URL of the last commit, with no C toolchain', async () => {
  const folder = join(inject('scratch'), 'from-git');
  const commit = (await run(ROOT, 'git', ['rev-parse', 'HEAD'])).trim();
  await createApp(folder, `git+${pathToFileURL(join(ROOT, '.git'))}#${commit}`);
  await expectReport(JSON.parse(await run(folder, process.execPath, ['print.js'])));
});

// Each command gets a clone of its own, so that neither can rely on what the other set up.
it.each([
  ['npm start', ['start'], /P-521 .* agrees with node:crypto/],
  ['npm test', ['test', '--', 'tests/api', 'tests/docs', 'tests/keys/outside'], /\d+ passed/],
])('%s works in a fresh clone of the last commit, with only Node', async (command, args, expected) => {
  expect(readFileSync(join(ROOT, 'README.md'), 'utf8')).toMatch(new RegExp(`^${command}\\b`, 'm'));
  const clone = join(inject('scratch'), args[0]);
  await run(ROOT, 'git', ['clone', '--quiet', ROOT, clone]);
  expect(await run(clone, 'npm', args, { PATH: barePath(`${clone}-path`) })).toMatch(expected);
});
