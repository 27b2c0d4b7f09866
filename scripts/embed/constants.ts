/** The numbers that TypeScript shares with C, read from the headers that define them. */
import { readFileSync } from 'node:fs';

/** For each header, the enumerators and macros to take. Each must be given there as a plain decimal number. */
const WANTED: Readonly<Record<string, RegExp>> = {
  'base/status.h': /STATUS_\w+/,
  'field/batch.h': /FE_INVERT_MANY_MAX/,
  'protocol/signature.h': /SIGNATURE_EXTRA_MAX|OPTION_\w+/,
  'protocol/schnorr_equation.h': /SIGNATURE_BATCH_MAX/,
  'field/montgomery.h': /FE_MAX_BITS|MONTGOMERY_MAX_FOLDED/,
  'generated/kernels/montgomery_limbs.gen.h': /MONTGOMERY_(?:LIMB|HEADROOM)_BITS/,
  'study/montgomery_28.h': /LIMB_BITS|SPARE_BITS/,
  'protocol/bip340.h': /BIP340_AUX_BYTES/,
  'protocol/elements.h': /ELEMENT_DOMAIN_MAX/,
  '../wasm/message.h': /MESSAGE_CHUNK_BYTES/,
  '../wasm/field/formula.h': /FORMULA_\w+|STEP_\w+/,
};

export function constants(): string[] {
  return Object.entries(WANTED).flatMap(([header, names]) => {
    const text = readFileSync(new URL(`../../native/${header}`, import.meta.url), 'utf8');
    const found = [...text.matchAll(new RegExp(`^(?:#define| +) ?(${names.source})(?: =)? (\\d+),?$`, 'gm'))];
    if (found.length === 0) throw new Error(`native/${header} no longer defines ${names.source}`);
    return [`// native/${header}`, ...found.map(([, name, value]) => `export const ${name} = ${value};`)];
  });
}
