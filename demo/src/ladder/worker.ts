import { ladder } from 'curvelane/sim';
import { x25519 } from 'curvelane/x25519';
import { toHex } from '../lib/format.ts';
import { serve } from '../lib/serve.ts';
import { multiplyAffine } from './affine.ts';

const CURVES = {
  curve25519: { p: 2n ** 255n - 19n, A: 486662n },
  toy: { p: 1009n, A: 42n },
};

export interface Request {
  curve: keyof typeof CURVES;
  scalar: bigint;
  u: bigint;
}

export interface Trace extends ladder.Curve {
  steps: ladder.Step[];
  u: bigint;
  /** The lanes that hold the answer after the last step. */
  X: bigint;
  Z: bigint;
  result: bigint;
  /** Whether the textbook's affine formulas give the same. */
  isRight: boolean;
  /** Whether the real library does. Undefined unless X25519 would take both numbers as they are. */
  agrees?: boolean;
  /** Whether the u that was given was not below p. */
  isReduced: boolean;
}

function trace({ curve: name, scalar, u }: Request): Trace {
  const curve = CURVES[name];
  const steps: ladder.Step[] = [];
  const result = ladder.scalarMultiply(curve, scalar, u, { onStep: (step) => steps.push(step) });
  const { stages, multiples } = steps[steps.length - 1];
  const lanes = stages[stages.length - 1].lanes.map(({ value }) => BigInt(value));
  const [X, Z] = lanes.slice(multiples.doubled === String(scalar) ? 2 : 0);

  const isClamped = scalar >> 254n === 1n && scalar % 8n === 0n;
  const comparable = name === 'curve25519' && isClamped && u >> 255n === 0n && typeof WebAssembly === 'object';
  const agrees = comparable ? toHex(multiply(scalar, u)) === toHex(encode(result)) : undefined;
  const isRight = multiplyAffine(curve, scalar, u) === result;
  return { ...curve, steps, u: u % curve.p, X, Z, result, isRight, agrees, isReduced: u >= curve.p };
}

/** The library refuses a result of zero, which a batch shows as null. */
function multiply(scalar: bigint, u: bigint): Uint8Array {
  return x25519.getSharedSecrets(encode(scalar), [encode(u)])[0] ?? encode(0n);
}

function encode(value: bigint): Uint8Array {
  return Uint8Array.from({ length: 32 }, (_, i) => Number(BigInt.asUintN(8, value >> BigInt(8 * i))));
}

const tasks = { trace };
export type Tasks = typeof tasks;
serve(tasks);
