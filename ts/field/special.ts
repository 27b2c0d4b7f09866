/** The fields that have kernels of their own. */
import { binary as fma221 } from '../generated/binaries/f221-fma.gen.ts';
import { binary as hybrid221 } from '../generated/binaries/f221-hybrid.gen.ts';
import { binary as fma521 } from '../generated/binaries/f521-fma.gen.ts';
import { binary as hybrid521 } from '../generated/binaries/f521-hybrid.gen.ts';
import { binary as fma25519 } from '../generated/binaries/f25519-fma.gen.ts';
import { binary as hybrid25519 } from '../generated/binaries/f25519-hybrid.gen.ts';
import type { Binary } from '../internal/wasm.ts';
import { createField } from './field.ts';
import { engine, fieldBackend } from './module.ts';
import type { Field } from './types.ts';

function specialField(name: string, bits: number, c: number, fma: Binary, hybrid: Binary): Field {
  const modulus = (1n << BigInt(bits)) - BigInt(c);
  return createField(engine(fieldBackend('fma', fma), fieldBackend('hybrid', hybrid)), { name, modulus });
}

/** The field of 2^255 - 19 elements. */
export const f25519: Field = /* @__PURE__ */ specialField('f25519', 255, 19, fma25519, hybrid25519);

/** The field of 2^521 - 1 elements. */
export const f521: Field = /* @__PURE__ */ specialField('f521', 521, 1, fma521, hybrid521);

/** The field of 2^221 - 3 elements. */
export const f221: Field = /* @__PURE__ */ specialField('f221', 221, 3, fma221, hybrid221);
