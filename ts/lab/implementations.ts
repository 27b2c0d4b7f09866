import { binary as e521Fma } from '../binaries/e521-fma.gen.ts';
import { binary as e521Hybrid } from '../binaries/e521-hybrid.gen.ts';
import { binary as e521Paper } from '../binaries/e521-paper.gen.ts';
import { binary as e521Scalar } from '../binaries/e521-scalar.gen.ts';
import { binary as e521Schoolbook } from '../binaries/e521-schoolbook.gen.ts';
import { binary as e521Wide } from '../binaries/e521-wide.gen.ts';
import { binary as p521Fma } from '../binaries/p521-fma.gen.ts';
import { binary as p521Hybrid } from '../binaries/p521-hybrid.gen.ts';
import { binary as p521Paper } from '../binaries/p521-paper.gen.ts';
import { binary as p521Scalar } from '../binaries/p521-scalar.gen.ts';
import { binary as p521Schoolbook } from '../binaries/p521-schoolbook.gen.ts';
import { binary as p521Wide } from '../binaries/p521-wide.gen.ts';
import { binary as x25519Float12 } from '../binaries/x25519-float12.gen.ts';
import { binary as x25519Fma } from '../binaries/x25519-fma.gen.ts';
import { binary as x25519Hybrid } from '../binaries/x25519-hybrid.gen.ts';
import { binary as x25519Scalar } from '../binaries/x25519-scalar.gen.ts';
import { binary as x25519Simd128 } from '../binaries/x25519-simd128.gen.ts';
import { binary as x25519Simd128Ten } from '../binaries/x25519-simd128-10.gen.ts';
import { binary as x25519Wide } from '../binaries/x25519-wide.gen.ts';
import { e521On } from '../internal/curves/e521.ts';
import { p521On } from '../internal/curves/p521.ts';
import { x25519On } from '../internal/curves/x25519.ts';
import type { ExchangeExports } from '../internal/jobs.ts';
import type { Backend } from '../internal/runner.ts';
import type { KeyExchange } from '../internal/types.ts';
import { type Binary, wasmBackend } from '../internal/wasm.ts';
import { e521Js, p521Js, x25519Js } from '../js/backends.ts';
import { isSupported } from './supported.ts';

/** One curve on one back end. Which ones exist may change in any release. */
export interface Implementation {
  /** A `KeyExchange` name. */
  readonly curve: string;
  readonly backend: string;
  readonly description: string;
  /** Whether this engine runs it, and correctly. */
  supported(): boolean;
  /** The curve on this back end alone, with no fallback. Throws `UNSUPPORTED_RUNTIME` unless it is supported. */
  load(): KeyExchange;
}

const CURVES = { X25519: x25519On, 'P-521': p521On, 'E-521': e521On };

function implementation(
  curve: keyof typeof CURVES,
  backend: Backend<ExchangeExports>,
  description: string,
): Implementation {
  let exchange: KeyExchange | undefined;
  function load(): KeyExchange {
    exchange ??= CURVES[curve]([backend]);
    // The getter loads the module, and throws if it cannot.
    void exchange.backend;
    return exchange;
  }
  return { curve, backend: backend.name, description, supported: () => isSupported(load), load };
}

function wasm(curve: keyof typeof CURVES, name: string, binary: Binary, description: string): Implementation {
  return implementation(curve, wasmBackend(name, binary), description);
}

const JS = 'The same C code on floating-point limbs, translated to plain JavaScript';

const DESCRIPTIONS_521 = {
  wide: "Granger and Scott's nine 58-bit limbs, on 64 x 64 -> 128-bit products (wide arithmetic)",
  fma: 'Twelve floating-point limbs on two lanes, split by fused multiply-add',
  hybrid: 'Ten limbs: integers give the low half of each column, and doubles the high half',
  scalar: 'Eighteen limbs on plain 64-bit integers, with Granger-Scott products',
  schoolbook: 'The same eighteen limbs with schoolbook products',
  paper: "The scalar field with Granger and Scott's own point formulas, projective table and inversion chain",
};

export const implementations: readonly Implementation[] = [
  wasm(
    'X25519',
    'fma',
    x25519Fma,
    "Bernstein's floating-point method on six limbs and two lanes, split by fused multiply-add",
  ),
  wasm('X25519', 'wide', x25519Wide, 'Five 51-bit limbs, on 64 x 64 -> 128-bit products (wide arithmetic)'),
  wasm(
    'X25519',
    'hybrid',
    x25519Hybrid,
    'Five limbs: integers give the low half of each column, and doubles the high half',
  ),
  wasm('X25519', 'scalar', x25519Scalar, 'Nine limbs on plain 64-bit integers, with Granger-Scott products'),
  wasm(
    'X25519',
    'simd128',
    x25519Simd128,
    'The 4-way ladder of Hisil, Egrice and Yassi, on their nine-limb Karatsuba arithmetic',
  ),
  wasm('X25519', 'simd128-10', x25519Simd128Ten, 'The 4-way ladder on ten limbs, with schoolbook products'),
  wasm(
    'X25519',
    'float12',
    x25519Float12,
    "Bernstein's floating-point method on twelve limbs and two lanes, with no fusing",
  ),
  implementation('X25519', x25519Js, JS),
  wasm('P-521', 'fma', p521Fma, DESCRIPTIONS_521.fma),
  wasm('P-521', 'wide', p521Wide, DESCRIPTIONS_521.wide),
  wasm('P-521', 'hybrid', p521Hybrid, DESCRIPTIONS_521.hybrid),
  wasm('P-521', 'scalar', p521Scalar, DESCRIPTIONS_521.scalar),
  wasm('P-521', 'schoolbook', p521Schoolbook, DESCRIPTIONS_521.schoolbook),
  wasm('P-521', 'paper', p521Paper, DESCRIPTIONS_521.paper),
  implementation('P-521', p521Js, JS),
  wasm('E-521', 'fma', e521Fma, DESCRIPTIONS_521.fma),
  wasm('E-521', 'wide', e521Wide, DESCRIPTIONS_521.wide),
  wasm('E-521', 'hybrid', e521Hybrid, DESCRIPTIONS_521.hybrid),
  wasm('E-521', 'scalar', e521Scalar, DESCRIPTIONS_521.scalar),
  wasm('E-521', 'schoolbook', e521Schoolbook, DESCRIPTIONS_521.schoolbook),
  wasm('E-521', 'paper', e521Paper, DESCRIPTIONS_521.paper),
  implementation('E-521', e521Js, JS),
];
