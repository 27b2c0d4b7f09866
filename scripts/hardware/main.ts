/** `npm run verilog` writes a Cox-Rower design and its test bench to a folder. */
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { rns } from '../../ts/sim/index.ts';
import { writeFiles } from './folder.ts';

const USAGE = `Usage: npm run verilog -- FOLDER --w BITS (--n MODULI | --modulus P) [options]
  --n MODULI        finds a prime of n × w bits that suits SBMM
  --modulus P       any odd number, in decimal or as 0x...; for Montgomery multiplication
  --algorithm NAME  sbmm or montgomery
  --rowers COUNT    default: one for each modulus of a base
  --compress        follows SBMM with Compress
  --gamma G         SBMM's extra modulus; default 64
  --seed SEED       chooses other parameters and other test cases`;

const OPTIONS = {
  n: { type: 'string' },
  w: { type: 'string' },
  modulus: { type: 'string' },
  algorithm: { type: 'string' },
  rowers: { type: 'string' },
  compress: { type: 'boolean' },
  gamma: { type: 'string' },
  seed: { type: 'string' },
  help: { type: 'boolean' },
} as const;

function integer(name: string, text: string): bigint {
  if (!/^(\d+|0x[\da-f]+)$/i.test(text)) throw new Error(`--${name} takes a whole number, in decimal or as 0x...`);
  return BigInt(text);
}

function chooseParameters(values: Partial<Record<'n' | 'w' | 'modulus' | 'gamma' | 'seed', string>>): rns.Bases {
  const { n, modulus, gamma, seed } = values;
  if (values.w === undefined) throw new Error(`--w is missing.\n${USAGE}`);
  const w = Number(integer('w', values.w));
  if (modulus !== undefined) {
    if (n !== undefined || gamma !== undefined) throw new Error('--modulus goes with neither --n nor --gamma.');
    return rns.findBases({ P: integer('modulus', modulus), w, seed });
  }
  if (n === undefined) throw new Error(`Give --n or --modulus.\n${USAGE}`);
  const extra = gamma === undefined ? undefined : integer('gamma', gamma);
  return rns.findParameters({ n: Number(integer('n', n)), w, seed, gamma: extra });
}

function main(): string {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return USAGE;
  if (positionals.length !== 1) throw new Error(`Name one folder.\n${USAGE}`);
  const { files, cycles, rowers } = rns.toVerilog(chooseParameters(values), {
    algorithm: values.algorithm as rns.VerilogOptions['algorithm'],
    rowers: values.rowers === undefined ? undefined : Number(integer('rowers', values.rowers)),
    compress: values.compress,
    seed: values.seed,
  });

  // npm runs a script in the package's root, and says where it was called from.
  const folder = resolve(process.env.INIT_CWD ?? '.', positionals[0]);
  writeFiles(folder, files);
  return `Wrote ${Object.keys(files).length} files to ${folder}: ${cycles} cycles on ${rowers} Rowers.
To test the design there: verilator --binary test_bench.v && obj_dir/Vtest_bench`;
}

try {
  console.log(main());
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
