/* Four 64-bit lanes on two SIMD128 registers. The compiler splits sums, shifts and shuffles by itself. */
#pragma once

#include <wasm_simd128.h>

#include "base/mask.h"

#define HAS_U64X4 1

typedef uint64_t u64x4 __attribute__((vector_size(32)));

typedef union {
    u64x4 whole;
    v128_t half[2];
} u64x4_halves;

static ALWAYS_INLINE u64x4 u64x4_splat(uint64_t a) {
    return (u64x4){a, a, a, a};
}

/* Hides a value from clang, which would otherwise merge narrow products and shifts into i64x2.mul. CPUs emulate that.
 */
static ALWAYS_INLINE v128_t v128_opaque(v128_t a) {
    __asm__ volatile("" : "+r"(a));
    return a;
}

/* The low 32 bits of each lane, in one register. */
static ALWAYS_INLINE v128_t u64x4_narrow(u64x4 a) {
    const u64x4_halves halves = {a};
    /* Were this hoisted out of a loop with its widening, the product would no longer be a narrow one. */
    return v128_opaque(wasm_i32x4_shuffle(halves.half[0], halves.half[1], 0, 2, 4, 6));
}

/* The products of the low 32 bits of each lane. */
static ALWAYS_INLINE u64x4 u64x4_mul32(u64x4 a, u64x4 b) {
    const v128_t x = u64x4_narrow(a);
    const v128_t y = u64x4_narrow(b);
    const u64x4_halves product = {.half = {wasm_u64x2_extmul_low_u32x4(x, y), wasm_u64x2_extmul_high_u32x4(x, y)}};
    return product.whole;
}

/* a times a constant below 256, by shifts and additions. */
static ALWAYS_INLINE u64x4 u64x4_times(u64x4 a, unsigned factor) {
    u64x4 sum = u64x4_splat(0);
    UNROLLED for (unsigned bit = 0; bit < 8; bit++) {
        if (factor >> bit & 1) {
            const u64x4_halves shifted = {a << bit};
            const u64x4_halves term = {.half = {v128_opaque(shifted.half[0]), v128_opaque(shifted.half[1])}};
            sum += term.whole;
        }
    }
    return sum;
}
