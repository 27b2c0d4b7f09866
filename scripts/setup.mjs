// Installs the development tools unless the locked versions are there, so that a fresh clone needs no step of its own.
// It is plain JavaScript because nothing that runs TypeScript is installed yet.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../', import.meta.url);
const read = (path) => (existsSync(new URL(path, root)) ? JSON.parse(readFileSync(new URL(path, root), 'utf8')) : {});

const { packages } = read('package-lock.json');
const isInstalled = (name) =>
  read(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`].version;

if (!Object.keys(packages[''].devDependencies).every(isInstalled)) {
  // Standard output may belong to `npm pack --json`.
  execSync('npm ci --include=dev --ignore-scripts --no-dry-run --no-audit --no-fund', {
    cwd: root,
    stdio: ['ignore', 2, 2],
  });
}
