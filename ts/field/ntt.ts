/**
 * The number-theoretic transform, of any length in the module's fixed memory.
 *
 * Between passes there are B blocks of m elements. Block b is the polynomial modulo X^m - root^(bm), which still has the
 * right values at root^(b + Bk). A pass reads a block as R rows, and transforms their columns. Row r is then block b + Br
 * of the next pass, and is stored there, so that blocks of one element end in their natural order (Stockham's method).
 */
import { inverse } from '../internal/integers.ts';
import type { FieldExports, Machine, Window } from './module.ts';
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

/** Transforms the rows in the workspace, which come from a block b. Its shift is step^b, and its root step^blocks. */
function transformer(
  machine: Machine,
  step: Limbs,
  blocks: number,
  rowBits: number,
  widthBits: number,
): (window: Window<FieldExports>, block: number) => void {
  const size = machine.elementSize;
  const shifts = powersOf(machine, step, blocks);
  const root = pow(machine, step, BigInt(blocks));
  const end = size << (rowBits + widthBits);
  return ({ exports, workspace }, block) => {
    workspace.set(shifts.subarray(block * size, (block + 1) * size), end);
    workspace.set(root, end + size);
    exports.transform(rowBits, widthBits, Number(block === 0));
  };
}

/** A pass whose blocks have several columns. They go through the workspace in strips, as wide as it has room for. */
function earlyPass(
  machine: Machine,
  source: Limbs,
  root: Limbs,
  blocks: number,
  rowBits: number,
  mostBits: number,
): Limbs {
  const size = machine.elementSize;
  const rows = 2 ** rowBits;
  const columns = source.length / size / blocks / rows;
  const widthBits = mostBits - rowBits;
  const [rowBytes, stripBytes] = [columns * size, size << widthBits];
  const transform = transformer(machine, pow(machine, root, BigInt(columns)), blocks, rowBits, widthBits);
  const stripAt = (bytes: Uint8Array, at: number): Uint8Array => bytes.subarray(at, at + stripBytes);

  const target = allocateLimbs(source.length);
  machine.runInWorkspace(roomFor(rowBits, widthBits) * size, (window) => {
    const { workspace } = window;
    for (let block = 0; block < blocks; block++) {
      for (let strip = 0; strip < rowBytes; strip += stripBytes) {
        for (let row = 0; row < rows; row++) {
          workspace.set(stripAt(source, (block * rows + row) * rowBytes + strip), row * stripBytes);
        }
        transform(window, block);
        for (let row = 0; row < rows; row++) {
          target.set(stripAt(workspace, row * stripBytes), (block + blocks * row) * rowBytes + strip);
        }
      }
    }
  });
  return target;
}

/**
 * The pass in which a block is one column, and fits the workspace. Its results belong far apart, so those of a few
 * neighbouring blocks are stored together, which spares the caches.
 */
function lastPass(machine: Machine, source: Limbs, root: Limbs, blocks: number, rowBits: number): Limbs {
  const size = machine.elementSize;
  const blockBytes = size << rowBits;
  const transform = transformer(machine, root, blocks, rowBits, 0);
  const together = Math.min(blocks, 8);
  const held = allocateLimbs(together * blockBytes);

  const target = blocks === 1 ? held : allocateLimbs(source.length);
  machine.runInWorkspace(roomFor(rowBits, 0) * size, (window) => {
    const [from, to] = [held, target].map(wordsOf);
    for (let first = 0; first < blocks; first += together) {
      for (let i = 0; i < together; i++) {
        window.workspace.set(source.subarray((first + i) * blockBytes, (first + i + 1) * blockBytes));
        transform(window, first + i);
        held.set(window.workspace.subarray(0, blockBytes), i * blockBytes);
      }
      for (let at = 0; blocks > 1 && at < blockBytes; at += size) {
        for (let i = 0; i < together; i++)
          copyWords(to, (first + i) * size + blocks * at, from, i * blockBytes + at, size);
      }
    }
  });
  return target;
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
  let blocks = 1;
  let bits = Math.log2(a.length / machine.elementSize);
  while (bits > mostBits) {
    const rowBits = bits % mostBits || mostBits;
    result = earlyPass(machine, result, root, blocks, rowBits, mostBits);
    blocks <<= rowBits;
    bits -= rowBits;
  }
  return bits === 0 ? a : lastPass(machine, result, root, blocks, bits);
}

export function intt(machine: Machine, a: Limbs, root: Limbs): Limbs {
  const length = BigInt(a.length / machine.elementSize);
  const scale = machine.limbsOf(inverse(length, machine.representation.modulus));
  return binary(machine, 'mul', ntt(machine, a, pow(machine, root, length - 1n)), scale);
}
