/* Cuts a scalar in two, on a curve whose map (x, y) -> (beta x, y) multiplies every point by lambda. Then
 * kP = k1 P + k2 (lambda P), which takes half of the doublings. gen/endomorphism.ts derives the constants and their
 * bounds. */
#pragma once

#ifndef CURVE_HALF_BITS
#error "group/split.h needs the constants of a curve with an endomorphism first"
#endif

#include "field/field.h"

/* In two's complement, and below 2^CURVE_HALF_BITS in size. */
typedef struct {
    uint32_t word[FE_WORDS];
} half_scalar;

/* Subtracts c (a, b) from the halves, where c is the nearest integer to k times the ratio. */
static NOINLINE void split_subtract(half_scalar halves[2], const uint32_t k[FE_WORDS], const uint32_t *ratio,
                                    const uint32_t *a, const uint32_t *b) {
    uint32_t product[CURVE_SPLIT_SHIFT_WORDS + FE_WORDS];
    uint32_t c[FE_WORDS] = {0};
    words_mul(product, CURVE_SPLIT_SHIFT_WORDS + FE_WORDS, k, ratio, FE_WORDS);
    c[0] = product[CURVE_SPLIT_SHIFT_WORDS - 1] >> 31;
    words_add(c, c, &product[CURVE_SPLIT_SHIFT_WORDS], FE_WORDS);
    for (int i = 0; i < 2; i++) {
        words_mul(product, FE_WORDS, c, i == 0 ? a : b, FE_WORDS);
        words_sub(halves[i].word, halves[i].word, product, FE_WORDS);
    }
}

/* k1 + k2 lambda = k modulo the order, for any k below 2^CURVE_SCALAR_BITS. Constant time. */
static inline void split_scalar(half_scalar halves[2], const uint32_t k[FE_WORDS]) {
    for (int i = 0; i < FE_WORDS; i++) {
        halves[0].word[i] = k[i];
        halves[1].word[i] = 0;
    }
    split_subtract(halves, k, CURVE_SPLIT_RATIO_1, CURVE_SPLIT_A_1, CURVE_SPLIT_B_1);
    split_subtract(halves, k, CURVE_SPLIT_RATIO_2, CURVE_SPLIT_A_2, CURVE_SPLIT_B_2);
}

/* r = lambda a, for `count` entries that lie `stride` bytes apart. The count is even. */
static NOINLINE void entries_times_lambda(void *r, const void *a, size_t count, size_t stride) {
    fe beta;
    fe_from_words(&beta, CURVE_BETA);
    __builtin_memcpy(r, a, count * stride);
    for (size_t i = 0; i < count; i += 2) {
        entry *const first = (entry *)((uint8_t *)r + i * stride), *const second = (entry *)((uint8_t *)first + stride);
        fe_mul2(&first->x, &first->x, &beta, &second->x, &second->x, &beta);
    }
}
