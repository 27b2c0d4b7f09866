import { expect, test } from 'vitest';
import { wasmRegions } from './regions.mjs';

test('a module in two code spaces has two regions, without what lies between them', () => {
  const perfMap = [
    '3c0c3000 420 JS:wasm-function[0]-0-turbofan',
    '3c059000 5d8 JS:wasm-function[2]-2-turbofan',
    '3c0595e0 2c0 JS:wasm-function[1]-1-turbofan',
    '3c080000 68 Stub:js-to-wasm::i',
  ].join('\n');
  expect(wasmRegions(perfMap)).toEqual([
    [0x3c059000, 0x3c0598a0],
    [0x3c0c3000, 0x3c0c3420],
  ]);
});

test('an address keeps its high bits', () => {
  expect(wasmRegions('0x33d3d529a9c0 40 JS:mul-0-liftoff')).toEqual([[0x33d3d529a9c0, 0x33d3d529aa00]]);
});

test('a map without WebAssembly is refused', () => {
  expect(() => wasmRegions('5410dd40 68 Stub:js-to-wasm::i')).toThrow('no WebAssembly code');
});
