/* Eight 64-bit lanes on AVX-512F. Sums, shifts and shuffles are the compiler's own vector operators. */
#pragma once

#include <immintrin.h>

#include "base/mask.h"
#include "x86/opaque.h"

#define HAS_U64X8 1

typedef uint64_t u64x8 __attribute__((vector_size(64)));

/* The lanes as four pairs, each (first, second). */
static ALWAYS_INLINE u64x8 u64x8_pair(uint64_t first, uint64_t second) {
    return (u64x8){first, second, first, second, first, second, first, second};
}

static ALWAYS_INLINE u64x8 u64x8_splat(uint64_t a) {
    return u64x8_pair(a, a);
}

static ALWAYS_INLINE u64x8 u64x8_shr_pair(u64x8 a, unsigned first, unsigned second) {
    return a >> u64x8_pair(first, second);
}

static ALWAYS_INLINE u64x8 u64x8_low_pair(u64x8 a, unsigned first, unsigned second) {
    return a & u64x8_pair(LOW_BITS(first), LOW_BITS(second));
}

/* Within each pair, halves 0 and 1 are a's, and 2 and 3 are b's. */
#define U64X8_PICK(a, b, first, second)                                                                                \
    __builtin_shufflevector(a, b, U64X8_HALF(0, first), U64X8_HALF(0, second), U64X8_HALF(1, first),                   \
                            U64X8_HALF(1, second), U64X8_HALF(2, first), U64X8_HALF(2, second), U64X8_HALF(3, first),  \
                            U64X8_HALF(3, second))
#define U64X8_HALF(pair, half) (8 * ((half) / 2) + 2 * (pair) + (half) % 2)

/* The products of the low 32 bits of each lane. */
static ALWAYS_INLINE u64x8 u64x8_mul32(u64x8 a, u64x8 b) {
    return (u64x8)_mm512_mul_epu32((__m512i)a, (__m512i)b);
}

/* a times a constant below 256, by shifts and additions. */
static ALWAYS_INLINE u64x8 u64x8_times(u64x8 a, unsigned factor) {
    u64x8 sum = u64x8_splat(0);
    UNROLLED for (unsigned bit = 0; bit < 8; bit++) {
        if (factor >> bit & 1) {
            u64x8 term = a << bit;
#ifdef __AVX512F__
            if (bit > 0) {
                VECTOR_HIDE(term);
            }
#endif
            sum += term;
        }
    }
    return sum;
}
