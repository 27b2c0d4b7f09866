/* A unit whose includes are in an unusual order, which must not cost it the fusing guard. */
/* lint-flags: --target=wasm32 -ffreestanding -msimd128 -mrelaxed-simd */
#include "../../wasm/exports.h"

#include "simd128/p25519_f6.gen.h"
#include "simd128/field_pair.h"

void WASM_EXPORT(square)(fe *a) {
    fe_sqr(a, a);
}
