import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { p256 } from '@noble/curves/nist.js';
import { describe, expect, test } from 'vitest';
import { inTemporaryFolder } from '../../scripts/hardware/folder.ts';
import { leanParameters, TABLE3 } from '../../scripts/hardware/parameters.ts';
import { lint, simulate } from '../../scripts/hardware/verilator.ts';
import { seededRandom } from '../../ts/sim/common/random.ts';
import { rns } from '../../ts/sim/index.ts';
import { checkProducts, FULL, ONLY_FULL } from './support.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CLEAN = { passed: true, output: '' };
const [p192, p384, p512] = TABLE3.map(leanParameters);
const small = rns.findParameters({ n: 4, w: 12 });

function checkDesign(params, options) {
  const { algorithm = params.algorithm ?? 'sbmm', compress } = options;
  const { files, rowers } = rns.toVerilog(params, options);
  expect(lint(files, 'test_bench')).toEqual(CLEAN);
  const { passed, output, cycles, results } = simulate(files);
  expect(passed, output.slice(-500)).toBe(true);

  const steps = [];
  rns.multiply(params, 2n, 3n, { algorithm, compress, onStep: (step) => steps.push(step) });
  expect(cycles).toBe(rns.schedule(steps, { rowers }).cycles);

  const largest = checkProducts(params, algorithm, files['vectors.hex'], results);
  // Such a result can be an operand again.
  if (compress || algorithm === 'montgomery') expect(largest.result).toBeLessThanOrEqual(largest.operand);
  return cycles;
}

test.each(readdirSync(`${ROOT}/native/verilog`))('%s passes the lint with its own defaults', (name) => {
  const { files } = rns.toVerilog(small, { randomCases: 0 });
  expect(lint(files, name.replace('.v', ''))).toEqual(CLEAN);
});

test.each([
  [192, p192],
  [384, p384],
  [512, p512],
])("at %i bits, both algorithms are right, and take no more than the paper's cycles", (_, params) => {
  for (const algorithm of ['sbmm', 'montgomery']) {
    expect(checkDesign(params, { algorithm })).toBeLessThanOrEqual(rns.publishedCosts(params.n)[algorithm].cycles);
  }
});

test.each([
  ['SBMM with Compress', p192, { compress: true }],
  ['SBMM on n Rowers', p192, { rowers: 12 }],
  ['Rowers that do not divide a base', p192, { rowers: 4, compress: true }],
  ['one Rower', small, { rowers: 1, compress: true }],
  ['three sets of Rowers', small, { rowers: 6, compress: true }],
  ['narrow words, which need more folds', rns.findParameters({ n: 8, w: 8 }), {}],
  [
    '64-bit words and the widest extra channel',
    rns.findParameters({ n: 2, w: 64, gamma: 2n ** 32n }),
    { compress: true },
  ],
  ['an extra channel too narrow for compressed operands', { ...small, gamma: 8n }, {}],
  ["P-256's prime", rns.findBases({ P: p256.Point.Fp.ORDER, w: 33 }), { rowers: 3 }],
  ['a composite modulus in one word', rns.findBases({ P: 15n, w: 16 }), {}],
])('%s', (_, params, options) => void checkDesign(params, options));

test.for(Array.from({ length: 60 }, (_, seed) => seed))('the design drawn from seed %i', (seed, { skip }) => {
  skip(!FULL, ONLY_FULL);
  const random = seededRandom(seed);
  const between = (least, most) => least + Number(random(BigInt(most - least + 1)));
  const [n, w] = [2 * between(1, 7), between(10, seed % 2 ? 20 : 64)];
  const sbmm = seed % 3 > 0;
  const params = sbmm
    ? rns.findParameters({ n, w, seed, gamma: 64n << random(3n) })
    : rns.findBases({ P: 3n + 2n * random(1n << BigInt((n * w) >> 1)), w, seed });
  const rowers = between(1, 3 * params.baseA.length);
  checkDesign(params, { rowers, seed, compress: sbmm && between(0, 1) === 1, randomCases: 200 });
});

describe('the test bench notices', () => {
  const { files, cycles } = rns.toVerilog(small);
  test.each([
    ['a quotient of -1 that stays', 'modular_product.v', 'clear_5 ? 0 :', "clear_5 && 1'b0 ? 0 :", /wrong result/],
    ['a Cox without its offset', 'cox.v', '{at_half_1,', "{at_half_1 && 1'b0,", /wrong result/],
    ['one cycle too many', 'modular_multiplier.v', `CYCLES(${cycles})`, `CYCLES(${cycles + 1})`, /cycles, not/],
  ])('%s', (_, name, right, wrong, complaint) => {
    expect(files[name]).toContain(right);
    const outcome = simulate({ ...files, [name]: files[name].replace(right, wrong) });
    expect(outcome).toMatchObject({ passed: false, output: expect.stringMatching(complaint) });
  });
});

test('one command writes a design, and the command that it prints tests it', () => {
  inTemporaryFolder({}, (cwd) => {
    const env = { ...process.env, MAKEFLAGS: 'OPT_FAST=-O0 OPT_GLOBAL=-O0' };
    const shell = (line, folder) => execSync(line, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
    const said = shell(`npx tsx scripts/hardware/main.ts ${cwd}/design --modulus 0xfffffffb --w 20`, ROOT);
    const [, cycles, command] = /(\d+) cycles.*there: (.*)/s.exec(said);
    const output = shell(command, `${cwd}/design`);
    expect(output).toMatch(new RegExp(`^PASS: 75 multiplications, each in ${cycles} cycles$`, 'm'));
  });
});
