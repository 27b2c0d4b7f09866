/* Two doubles in a SIMD128 register, and the guard on the relaxed multiply-add. */
#pragma once

#include <wasm_simd128.h>

#include "base/mask.h"

typedef double f64x2 __attribute__((vector_size(16)));

/* A constant, as one load. V8 builds a v128.const afresh at every use, in three instructions. */
#define f64x2_constant(first, second)                                                                                  \
    __extension__({                                                                                                    \
        static const volatile f64x2 constant_ = {(first), (second)};                                                   \
        constant_;                                                                                                     \
    })
#define f64x2_splat(value) f64x2_constant(value, value)

/* One double in both lanes. It is loaded afresh at every use, which costs less than a register to hold it. */
static ALWAYS_INLINE f64x2 f64x2_load_splat(const volatile double *a) {
    const double value = *a;
    return (f64x2){value, value};
}

/* The same value, computed here and not where clang would rather put it. wasm/compile.ts keeps Binaryen from moving it.
 */
static ALWAYS_INLINE f64x2 f64x2_in_order(f64x2 a) {
    __asm__ volatile("" : "+r"(a));
    return a;
}

/* Each lane has its own mask. Not `select`, which V8 compiles to a branch. */
static ALWAYS_INLINE f64x2 f64x2_select(v128_t masks, f64x2 if_true, f64x2 if_false) {
    return (f64x2)wasm_v128_bitselect((v128_t)if_true, (v128_t)if_false, masks);
}

/* Each lane has its own mask. */
static ALWAYS_INLINE f64x2 f64x2_negate_if(f64x2 a, mask_t first, mask_t second) {
    return (f64x2)wasm_v128_xor((v128_t)a, wasm_u64x2_make(first << 63, second << 63));
}

#ifdef __wasm_relaxed_simd__

static ALWAYS_INLINE f64x2 f64x2_fma(f64x2 a, f64x2 b, f64x2 c) {
    return (f64x2)wasm_f64x2_relaxed_madd((v128_t)a, (v128_t)b, (v128_t)c);
}

/* a * b + c, where a * b is exact, so that fusing makes no difference. */
static ALWAYS_INLINE f64x2 f64x2_multiply_add_exact(f64x2 a, f64x2 b, f64x2 c) {
    return f64x2_fma(a, b, c);
}

/* WebAssembly lets an engine round the product first, and then the split products are silently wrong. An engine's tiers
 * might even differ, so a probe at load is not enough: every function that multiplies calls fusing_probe(), and no
 * result leaves the module unless fusing_held().
 *
 * (1 + 2^-30)^2 - (1 + 2^-29) is 2^-60 if fused and 0 if not, so one unfused probe clears the witness for good. */
static f64x2 fusing_witness = {0x1p-60, 0x1p-60};

static ALWAYS_INLINE void fusing_probe(void) {
    static const volatile f64x2 factor = {1 + 0x1p-30, 1 + 0x1p-30};
    static const volatile f64x2 addend = {-1 - 0x1p-29, -1 - 0x1p-29};
    const f64x2 x = factor;
    fusing_witness = (f64x2)wasm_v128_and((v128_t)fusing_witness, (v128_t)f64x2_fma(x, x, addend));
}

static inline bool fusing_held(void) {
    return fusing_witness[0] == 0x1p-60 && fusing_witness[1] == 0x1p-60;
}

#else

static ALWAYS_INLINE f64x2 f64x2_multiply_add_exact(f64x2 a, f64x2 b, f64x2 c) {
    return a * b + c;
}

/* Without the instruction, only kernels that need no fusing compile. */
static ALWAYS_INLINE void fusing_probe(void) {
}

#endif
