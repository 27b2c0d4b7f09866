/* A unit whose includes are in an unusual order, which must not cost it the fusing guard. */
/* lint-flags: --target=wasm32 -ffreestanding -msimd128 -mrelaxed-simd */
#include "../../wasm/module.h"

#define FE2_SHARE_PRODUCTS 0
#include "generated/kernels/p25519_f6.gen.h"
#include "field/products_paired.h"

void WASM_EXPORT(square)(fe *a) {
    fe_sqr(a, a);
}
