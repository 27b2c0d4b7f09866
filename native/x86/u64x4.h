/* Four 64-bit lanes on AVX2. Sums, shifts and shuffles are the compiler's own vector operators. */
#pragma once

#include <immintrin.h>

#include "base/mask.h"
#include "x86/opaque.h"

#define HAS_U64X4 1

typedef uint64_t u64x4 __attribute__((vector_size(32)));

static ALWAYS_INLINE u64x4 u64x4_splat(uint64_t a) {
    return (u64x4){a, a, a, a};
}

/* The products of the low 32 bits of each lane. */
static ALWAYS_INLINE u64x4 u64x4_mul32(u64x4 a, u64x4 b) {
    return (u64x4)_mm256_mul_epu32((__m256i)a, (__m256i)b);
}

/* a times a constant below 256, by shifts and additions. */
static ALWAYS_INLINE u64x4 u64x4_times(u64x4 a, unsigned factor) {
    u64x4 sum = u64x4_splat(0);
    UNROLLED for (unsigned bit = 0; bit < 8; bit++) {
        if (factor >> bit & 1) {
            u64x4 term = a << bit;
            if (bit > 0) {
                VECTOR_HIDE(term);
            }
            sum += term;
        }
    }
    return sum;
}
