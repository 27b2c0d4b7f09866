/** Builds the modules whose names contain an argument, or all. With --check, compares them with bin/ instead. */
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { choose } from '../native/manifest/choose.ts';
import { jsModules, modules } from '../native/manifest/index.ts';
import { binaryOf, compile } from './compile.ts';

const flag = { type: 'boolean', default: false } as const;
const { values: flags, positionals } = parseArgs({ options: { check: flag, names: flag }, allowPositionals: true });
const queue = choose([...modules, ...jsModules], ({ name }) => name, positionals);

async function work(): Promise<void> {
  for (let module = queue.shift(); module; module = queue.shift()) {
    const bytes = await compile(module, { names: flags.names });
    if (!flags.check) writeFileSync(binaryOf(module), bytes);
    else if (!readFileSync(binaryOf(module)).equals(bytes)) {
      throw new Error(`${module.name}.wasm differs from a fresh build: run npm run build:wasm`);
    }
    console.log(`${module.name}: ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
