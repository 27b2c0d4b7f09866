/* Montgomery multiplication on full 64-bit words, modulo any odd number: the baseline for study/grp_kernels.h.
 * Define MONTGOMERY_WORDS first. Words are unsigned and little-endian, and R = 2^(64 * MONTGOMERY_WORDS). */
#pragma once

#ifndef MONTGOMERY_WORDS
#error "study/montgomery_words.h needs the parameter MONTGOMERY_WORDS"
#endif

#include "base/mask.h"
#include "base/odd_inverse.h"

typedef struct {
    uint64_t p[MONTGOMERY_WORDS];
    /* -1 / p modulo 2^64. */
    uint64_t factor;
} montgomery_modulus;

static inline void montgomery_modulus_init(montgomery_modulus *modulus, const uint64_t p[MONTGOMERY_WORDS]) {
    for (int i = 0; i < MONTGOMERY_WORDS; i++) {
        modulus->p[i] = p[i];
    }
    modulus->factor = 0 - invert_odd_word(p[0]);
}

/* A sum of products in three words. The third counts at most one overflow for each product. */
typedef struct {
    uint128_t low;
    uint64_t high;
} montgomery_column;

static ALWAYS_INLINE void montgomery_accumulate(montgomery_column *column, uint64_t a, uint64_t b) {
    column->high += __builtin_add_overflow(column->low, (uint128_t)a * b, &column->low);
}

/* Removes the low word and returns it. */
static ALWAYS_INLINE uint64_t montgomery_shift(montgomery_column *column) {
    const uint64_t word = (uint64_t)column->low;
    column->low = column->low >> 64 | (uint128_t)column->high << 64;
    column->high = 0;
    return word;
}

/* r = x * y / R in [0, p), for x and y in [0, p), column by column: 2n^2 + n products for n words.
 * r may alias x or y. Constant time in x and y. */
static ALWAYS_INLINE void montgomery_mul(uint64_t r[MONTGOMERY_WORDS], const uint64_t x[MONTGOMERY_WORDS],
                                         const uint64_t y[MONTGOMERY_WORDS], const montgomery_modulus *modulus) {
    enum { N = MONTGOMERY_WORDS };
    uint64_t multiple[N];
    uint64_t sum[N];
    montgomery_column column = {0, 0};
    UNROLLED for (int k = 0; k < N; k++) {
        UNROLLED for (int i = 0; i <= k; i++) {
            montgomery_accumulate(&column, x[i], y[k - i]);
        }
        UNROLLED for (int i = 0; i < k; i++) {
            montgomery_accumulate(&column, multiple[i], modulus->p[k - i]);
        }
        multiple[k] = (uint64_t)column.low * modulus->factor;
        montgomery_accumulate(&column, multiple[k], modulus->p[0]);
        montgomery_shift(&column);
    }
    UNROLLED for (int k = N; k < 2 * N; k++) {
        UNROLLED for (int i = k - N + 1; i < N; i++) {
            montgomery_accumulate(&column, x[i], y[k - i]);
            montgomery_accumulate(&column, multiple[i], modulus->p[k - i]);
        }
        sum[k - N] = montgomery_shift(&column);
    }

    /* The sum is below 2p. */
    uint64_t less_p[N];
    uint64_t borrow = 0;
    UNROLLED for (int i = 0; i < N; i++) {
        const uint128_t difference = (uint128_t)sum[i] - modulus->p[i] - borrow;
        less_p[i] = (uint64_t)difference;
        borrow = (uint64_t)(difference >> 64) & 1;
    }
    const mask_t below_p = mask_if_negative((uint64_t)column.low - borrow);
    UNROLLED for (int i = 0; i < N; i++) {
        r[i] = mask_select(below_p, sum[i], less_p[i]);
    }
}
