/** Builds the modules whose names contain an argument, or all. With --check, compares them with bin/ instead. */
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { gzipSync } from 'node:zlib';
import { jsModules, modules } from '../native/manifest/index.ts';
import { binaryOf, compile } from './compile.ts';

const flags = process.argv.slice(2).filter((argument) => argument.startsWith('--'));
const filters = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));
const queue = [...modules, ...jsModules].filter(
  ({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)),
);

async function work(): Promise<void> {
  for (let module = queue.shift(); module; module = queue.shift()) {
    const bytes = await compile(module, { names: flags.includes('--names') });
    if (!flags.includes('--check')) writeFileSync(binaryOf(module), bytes);
    else if (!readFileSync(binaryOf(module)).equals(bytes)) {
      throw new Error(`${module.name}.wasm differs from a fresh build: run npm run build:wasm`);
    }
    console.log(`${module.name}: ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
