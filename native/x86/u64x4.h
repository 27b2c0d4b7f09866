/* Four 64-bit lanes on AVX2. Sums, shifts and shuffles are the compiler's own vector operators. */
#pragma once

#include <immintrin.h>

#include "base/mask.h"
#include "x86/opaque.h"

#define HAS_U64X4 1

typedef uint64_t u64x4 __attribute__((vector_size(32)));
typedef uint32_t u32x8 __attribute__((vector_size(32)));

static ALWAYS_INLINE u64x4 u64x4_splat(uint64_t a) {
    return (u64x4){a, a, a, a};
}

/* The lanes as two pairs, each (first, second). */
static ALWAYS_INLINE u64x4 u64x4_pair(uint64_t first, uint64_t second) {
    return (u64x4){first, second, first, second};
}

static ALWAYS_INLINE u64x4 u64x4_shr_pair(u64x4 a, unsigned first, unsigned second) {
    return first == second ? a >> first : a >> u64x4_pair(first, second);
}

static ALWAYS_INLINE u64x4 u64x4_low_pair(u64x4 a, unsigned first, unsigned second) {
    return a & u64x4_pair(LOW_BITS(first), LOW_BITS(second));
}

/* Within each pair, halves 0 and 1 are a's, and 2 and 3 are b's. Asked for 64-bit lanes, gcc would take the
 * slower instruction that can also move between the pairs. */
#define U64X4_PICK(a, b, first, second)                                                                                \
    ((u64x4)__builtin_shufflevector((u32x8)(a), (u32x8)(b), U64X4_HALF(0, first), U64X4_HALF(0, second),               \
                                    U64X4_HALF(1, first), U64X4_HALF(1, second)))
#define U64X4_HALF(pair, half) U64X4_WORD(pair, half), U64X4_WORD(pair, half) + 1
#define U64X4_WORD(pair, half) (8 * ((half) / 2) + 4 * (pair) + 2 * ((half) % 2))

/* The products of the low 32 bits of each lane. */
static ALWAYS_INLINE u64x4 u64x4_mul32(u64x4 a, u64x4 b) {
    return (u64x4)_mm256_mul_epu32((__m256i)a, (__m256i)b);
}

/* a times a constant below 256, by shifts and additions. */
static ALWAYS_INLINE u64x4 u64x4_times(u64x4 a, unsigned factor) {
    u64x4 sum = u64x4_splat(0);
    UNROLLED for (unsigned bit = 0; bit < 8; bit++) {
        if (factor >> bit & 1) {
            /* More of the vector units can add than can shift. */
            u64x4 term = bit == 1 ? a + a : a << bit;
            if (bit > 0) {
                VECTOR_HIDE(term);
            }
            sum += term;
        }
    }
    return sum;
}
