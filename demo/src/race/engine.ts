import { implementations } from 'curvelane/lab';

export interface Features {
  webAssembly: boolean;
  simd: boolean;
  relaxedSimd: boolean;
  fusedMultiplyAdd: boolean;
  wideArithmetic: boolean;
}

const LOCAL_GET_0 = [0x20, 0];
const RELAXED_MADD = [0xfd, 0x87, 0x02];

/** Whether the engine accepts a function from v128 to v128 with these instructions. */
function accepts(instructions: number[]): boolean {
  const body = [0, ...instructions, 0x0b];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 6, 1, 0x60, 1, 0x7b, 1, 0x7b];
  const functions = [3, 2, 1, 0];
  const code = [10, body.length + 2, 1, body.length, ...body];
  return WebAssembly.validate(Uint8Array.of(...header, ...types, ...functions, ...code));
}

const runs = (name: string): boolean =>
  implementations.some(({ backend, supported }) => backend === name && supported());

/** What decides the choice of a back end. */
export function detectFeatures(): Features {
  const webAssembly = typeof WebAssembly === 'object';
  return {
    webAssembly,
    simd: webAssembly && accepts(LOCAL_GET_0),
    relaxedSimd: webAssembly && accepts([...LOCAL_GET_0, ...LOCAL_GET_0, ...LOCAL_GET_0, ...RELAXED_MADD]),
    fusedMultiplyAdd: runs('fma'),
    wideArithmetic: runs('wide'),
  };
}
