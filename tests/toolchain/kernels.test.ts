/** Runs every generated kernel, compiled, on limbs at their extremes, and compares it with bigint. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { Dyadic } from '../../native/gen/core/dyadic.ts';
import { Interval } from '../../native/gen/core/interval.ts';
import { Polynomial } from '../../native/gen/core/polynomial.ts';
import { F64X2, F64X4, PLAIN, U64X4, U64X8 } from '../../native/gen/core/print.ts';
import { kernelHeaders } from '../../native/gen/files.ts';
import { kernelsHeader } from '../../native/manifest/units.ts';
import { compile } from '../../wasm/compile.ts';
import { EMULATION } from '../native/builds.ts';
import { fromBigEndian, seededBytes } from '../support/bytes.ts';

const NATIVE = new URL('../../native/', import.meta.url).pathname;
const LANES = new Map([
  [PLAIN, 1],
  [F64X2, 2],
  [F64X4, 4],
  [U64X4, 4],
  [U64X8, 8],
]);
/** The operands and then the result each have a slot of this many bytes. */
const SLOT = 1024;
const SLOTS = 4;
const TRIALS = 300;

const folder = mkdtempSync(join(tmpdir(), 'curvelane-kernels-'));
afterAll(() => rmSync(folder, { recursive: true }));

function harness(header, beginning, ending) {
  const calls = header.kernels.map(({ kernel }, index) => {
    const operands = Object.keys(kernel.inputs).map((_, i) => `(void *)slots[${i}]`);
    return `if (kernel == ${index}) ${kernel.name}((void *)slots[${SLOTS - 1}], ${operands.join(', ')});`;
  });
  const file = join(folder, `${header.name}.c`);
  writeFileSync(
    file,
    `${beginning}
    #include "${kernelsHeader(header.name)}"
    static _Alignas(64) unsigned char slots[${SLOTS}][${SLOT}];
    static void dispatch(int kernel) { ${calls.join('\n')} }
    ${ending}`,
  );
  return file;
}

/** Plain kernels run natively, as some need 128-bit integers. The x86 ones run on emulated intrinsics, the rest as wasm. */
async function runnerFor(header) {
  const isX86 = header.source === 'x86.ts';
  if (isX86 || header.kernels.every(({ target }) => target === PLAIN)) {
    const source = harness(
      header,
      isX86 ? '#include "x86/ifma.h"\nuint64_t emulated_fault;' : '',
      `#include <stdio.h>
      int main(int, char **arguments) {
        while (fread(slots, sizeof slots, 1, stdin)) { dispatch(*arguments[1] - 'A'); fwrite(slots, sizeof slots, 1, stdout); }
      }`,
    );
    const flags = ['-O2', '-ffp-contract=off', '-fno-strict-aliasing', '-fsanitize=undefined', '-fno-sanitize-recover'];
    execFileSync('cc', [
      ...flags,
      ...(isX86 ? ['-mavx2', ...EMULATION] : []),
      `-I${NATIVE}`,
      source,
      '-o',
      `${source}.out`,
    ]);
    return (kernel, input) =>
      execFileSync(`${source}.out`, [String.fromCharCode(65 + kernel)], { input, maxBuffer: 2 ** 28 });
  }

  const source = harness(
    header,
    '#include "simd128/u64x4.h"',
    `__attribute__((export_name("slots"))) void *address(void) { return slots; }
    __attribute__((export_name("run"))) void run(int kernel) { dispatch(kernel); }`,
  );
  const module = { name: header.name, features: ['simd128', 'relaxed-simd'], stackKiB: 16, memoryKiB: 64 };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(await compile(module, { source })));
  const slots = Buffer.from(exports.memory.buffer, exports.slots(), SLOTS * SLOT);
  return (kernel, input) => {
    const output = Buffer.alloc(input.length);
    for (let at = 0; at < input.length; at += slots.length) {
      input.copy(slots, 0, at);
      exports.run(kernel);
      slots.copy(output, at);
    }
    return output;
  };
}

/** Reads and writes limb i of the last element, as an exact number. A paired element takes two lanes. */
function accessor(layout, lanes) {
  const lane = (i) => (layout.paired ? lanes * Math.floor(i / 2) + lanes - 2 + (i % 2) : lanes * i + lanes - 1);
  const at = (base, i) => base + (layout.storage ? 4 * i : 8 * lane(i));
  return {
    write(bytes, base, i, value) {
      if (layout.storage) bytes.writeUInt32LE(Number(value.toBigInt()), at(base, i));
      else if (layout.type === 'f64') bytes.writeDoubleLE(Number(value.mantissa) * 2 ** value.exponent, at(base, i));
      else bytes.writeBigUInt64LE(BigInt.asUintN(64, value.toBigInt()), at(base, i));
    },
    read(bytes, base, i) {
      if (layout.storage) return Dyadic.of(bytes.readUInt32LE(at(base, i)));
      if (layout.type === 'u64') return Dyadic.of(bytes.readBigUInt64LE(at(base, i)));
      if (layout.type === 'i64') return Dyadic.of(bytes.readBigInt64LE(at(base, i)));
      return Dyadic.of(bytes.readDoubleLE(at(base, i)) / 2 ** layout.grains[i], layout.grains[i]);
    },
  };
}

/** All limbs high, all low, alternating, and then mixtures of the extremes, their neighbours and anything between. */
function limbsFor(layout, magnitude, trial, random) {
  return layout.bounds.map((bound, i) => {
    const grain = layout.grains[i];
    const { low, high } = bound.times(Dyadic.of(magnitude)).snap(grain);
    const span = high.sub(low).scale(-grain).toBigInt();
    const step = span > 0n ? 1n : 0n;
    const choices = [span, 0n, span - step, step, span / 2n, fromBigEndian(random(16)) % (span + 1n)];
    const pattern = [0, 1, i % 2][trial] ?? random(1)[0] % (trial % 2 ? 2 : choices.length);
    return low.add(Dyadic.of(choices[pattern], grain));
  });
}

const numberIn = (layout, limbs) =>
  limbs.reduce((total, limb, i) => total.add(limb.scale(layout.weights[i])), Dyadic.ZERO);

describe.each(kernelHeaders)('$name', (header) => {
  test('every kernel is congruent and in bounds at its extremes', async () => {
    const run = await runnerFor(header);
    const random = seededBytes(header.name);
    header.kernels.forEach(({ kernel, target }, index) => {
      const layouts = Object.values(kernel.inputs);
      const input = Buffer.alloc(TRIALS * SLOTS * SLOT);
      const expected = Array.from({ length: TRIALS }, (_, trial) => {
        const magnitudes = kernel.magnitudes[Math.floor(trial / 9) % kernel.magnitudes.length];
        const numbers = layouts.map((layout, slot) => {
          // The first nine trials at each magnitude pair the three fixed patterns in every way.
          const pattern = trial < 9 * kernel.magnitudes.length ? Math.floor(trial / 3 ** slot) % 3 : trial;
          const limbs = limbsFor(layout, magnitudes[slot], pattern, random);
          const { write } = accessor(layout, LANES.get(target));
          for (const [i, limb] of limbs.entries()) write(input, (trial * SLOTS + slot) * SLOT, i, limb);
          return Polynomial.constant(numberIn(layout, limbs));
        });
        return kernel.meaning(...numbers).range().low;
      });

      const output = run(index, input);
      const { read } = accessor(kernel.output, LANES.get(target));
      expected.forEach((value, trial) => {
        const limbs = kernel.output.weights.map((_, i) => read(output, (trial * SLOTS + SLOTS - 1) * SLOT, i));
        const where = `${kernel.name}, trial ${trial}`;
        expect(numberIn(kernel.output, limbs).sub(value).mantissa % kernel.modulus, where).toBe(0n);
        expect(
          limbs.every((limb, i) => kernel.output.bounds[i].contains(new Interval(limb))),
          where,
        ).toBe(true);
      });
    });
  });
});
