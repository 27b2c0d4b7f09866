/**
 * The number-theoretic transform, of any length in the module's fixed memory.
 *
 * Between passes there are B blocks of m elements. Block b is the polynomial modulo X^m - root^(bm), which still has the
 * right values at root^(b + Bk). A pass reads a block as R rows, and transforms their columns. Row r is then block b + Br
 * of the next pass, and is stored there, so that blocks of one element end in their natural order (Stockham's method).
 */
import { inverse } from '../internal/integers.ts';
import type { Machine } from './module.ts';
import { binary, equal, pow } from './operations.ts';
import { allocateLimbs, concatenate, copyWords, type Limbs, wordsOf } from './storage.ts';

/** The elements that `transform` in wasm/field/polynomials.h uses. */
const roomFor = (rowBits: number, widthBits: number): number =>
  2 ** (rowBits + widthBits) + 2 * rowBits + 2 ** (rowBits - 1);

/** 1, x, x^2 and so on. Their count is a power of two. */
function powersOf(machine: Machine, x: Limbs, count: number): Limbs {
  let powers = machine.limbsOf(1n);
  for (let known = 1; known < count; known *= 2) {
    powers = concatenate([powers, binary(machine, 'mul', powers, pow(machine, x, BigInt(known)))]);
  }
  return powers;
}

function pass(machine: Machine, source: Limbs, root: Limbs, blocks: number, rowBits: number, mostBits: number): Limbs {
  const size = machine.elementSize;
  const rows = 2 ** rowBits;
  const columns = source.length / size / blocks / rows;
  const widthBits = Math.min(Math.log2(columns), mostBits - rowBits);
  const [rowBytes, stripBytes] = [columns * size, size << widthBits];
  const shifts = powersOf(machine, pow(machine, root, BigInt(columns)), blocks);
  const rootOfRows = pow(machine, root, BigInt(blocks * columns));

  const target = allocateLimbs(source.length);
  machine.runInWorkspace(roomFor(rowBits, widthBits) * size, ({ exports, workspace }) => {
    const [from, work, to] = [source, workspace, target].map(wordsOf);
    const end = rows * stripBytes;
    for (let block = 0; block < blocks; block++) {
      for (let strip = 0; strip < rowBytes; strip += stripBytes) {
        const start = block * rows * rowBytes + strip;
        if (stripBytes === rowBytes) workspace.set(source.subarray(start, start + end));
        else copyRows(work, 0, stripBytes, from, start, rowBytes);
        workspace.set(shifts.subarray(block * size, (block + 1) * size), end);
        workspace.set(rootOfRows, end + size);
        exports.transform(rowBits, widthBits, Number(block === 0));
        if (end === target.length) target.set(workspace.subarray(0, end));
        else copyRows(to, block * rowBytes + strip, blocks * rowBytes, work, 0, stripBytes);
      }
    }
  });
  return target;

  function copyRows(to: Int32Array, at: number, toStep: number, from: Int32Array, start: number, step: number): void {
    for (let row = 0; row < rows; row++) copyWords(to, at + row * toStep, from, start + row * step, stripBytes);
  }
}

/** Whether the root has exactly that order, which is a power of two. */
export function hasOrder(machine: Machine, root: Limbs, order: number): boolean {
  const expected = machine.limbsOf(order === 1 ? 1n : machine.representation.modulus - 1n);
  return equal(machine, pow(machine, root, BigInt(Math.ceil(order / 2))), expected);
}

/** The root's order is the number of elements. */
export function ntt(machine: Machine, a: Limbs, root: Limbs): Limbs {
  let mostBits = 1;
  while (roomFor(mostBits + 1, 0) <= machine.capacity) mostBits++;

  // The first pass takes the odd bits. Its strips are then wide, and share their twiddles.
  let result = a;
  for (let blocks = 1, bits = Math.log2(a.length / machine.elementSize); bits > 0; ) {
    const rowBits = bits % mostBits || mostBits;
    result = pass(machine, result, root, blocks, rowBits, mostBits);
    blocks <<= rowBits;
    bits -= rowBits;
  }
  return result;
}

export function intt(machine: Machine, a: Limbs, root: Limbs): Limbs {
  const length = BigInt(a.length / machine.elementSize);
  const scale = machine.limbsOf(inverse(length, machine.representation.modulus));
  return binary(machine, 'mul', ntt(machine, a, pow(machine, root, length - 1n)), scale);
}
