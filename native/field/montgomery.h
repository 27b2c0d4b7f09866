/* field/runtime.h for any odd prime, on the generated kernels of Montgomery multiplication: all but the products, which
 * come from field/montgomery_paired.h or field/montgomery_single.h. docs/arithmetic.md explains the limbs. */
#pragma once

#ifndef MONTGOMERY_LANES
#error "field/montgomery.h needs generated kernels of Montgomery multiplication first"
#endif

#define FE_MAX_BITS 1024
#define FE_MAX_LIMBS MONTGOMERY_MAX_LIMBS
#define FE_LIMB double
#define FE_LIMB_BITS uint64_t
#define FE_MAGNITUDE_LIMIT MONTGOMERY_MAGNITUDE_LIMIT
#define FE_FACTOR_LIMIT MONTGOMERY_FACTOR_LIMIT

_Static_assert(FE_MAX_BITS + MONTGOMERY_SPARE_BITS <= FE_MAX_LIMBS * MONTGOMERY_LIMB_BITS,
               "the largest prime must fit");

/* Only the kernels without loops read `folds`, and the largest of them has this many limbs. */
#define MONTGOMERY_MAX_FOLDED 9

/* The tables that the kernels name, as ts/field/montgomery-tables.ts makes them. `numbers` holds p, wrap and folds end
 * to end, with n limbs to each number. */
typedef struct {
    double factor[1];
    double numbers[MONTGOMERY_MAX_FOLDED * (MONTGOMERY_MAX_FOLDED + 1)];
} kernel_parameters;

#define MONTGOMERY_MODULUS field.kernel.numbers, field.kernel.factor
#define MONTGOMERY_WRAP(n) (&field.kernel.numbers[n])
#define MONTGOMERY_FOLDS(n) (&field.kernel.numbers[2 * (n)])

#include "field/runtime.h"

/* An integer below 2^51 in size, added to this, lies in the low bits of the sum. */
#define MONTGOMERY_ROUNDER 0x3p51

static NOINLINE void limbs_carry(double *r) {
    if (field.limbs == 6) {
        montgomery_carry(r, MONTGOMERY_WRAP(6), 6);
    } else {
        montgomery_carry(r, MONTGOMERY_WRAP(field.limbs), field.limbs);
    }
}

/* The 32 bits of a number from bit `position` up, where zeros follow its words. */
static ALWAYS_INLINE uint64_t montgomery_window(const uint32_t *words, int position) {
    const int count = (int)fe_words();
    return position < 32 * count ? words_window(words, count, position) : 0;
}

/* A digit in the upper half of its range becomes negative, and lends one to the next. */
static NOINLINE void limbs_from_words(double *r, const uint32_t *words) {
    uint64_t lent = 0;
    for (int i = 0, limbs = field.limbs; i < limbs; i++) {
        const int start = i * MONTGOMERY_LIMB_BITS;
        const uint64_t window = montgomery_window(words, start) | montgomery_window(words, start + 32) << 32;
        const uint64_t digit = window & LOW_BITS(MONTGOMERY_LIMB_BITS);
        const uint64_t lends = digit >> (MONTGOMERY_LIMB_BITS - 1);
        const uint64_t limb = digit + lent - (lends << MONTGOMERY_LIMB_BITS);
        r[i] = double_from_bits(double_bits(MONTGOMERY_ROUNDER) + limb) - MONTGOMERY_ROUNDER;
        lent = lends;
    }
}

/* x is a product with 1. So it is little more than the multiples of p and of the folds that the product added, which
 * come to at most p / 2 and (n - 1) * p / 4. */
_Static_assert(2 + (MONTGOMERY_MAX_FOLDED - 1) < 4 * 4, "a product with 1 must be below 4p in size");

static NOINLINE void limbs_to_words(uint32_t *words, const double *x) {
    /* What is yet to be written. Its low `held` bits are final. */
    uint64_t pending = 0;
    for (int i = 0, next = 0, held = 0, count = (int)fe_words(); i < count; i++, held -= 32) {
        /* A limb that starts within this word. Shifted to its place it may pass 64 bits, so it is added in two parts.
         */
        uint64_t above = 0;
        if (held < 32 && next < field.limbs) {
            const uint64_t limb = double_bits(x[next++] + MONTGOMERY_ROUNDER) - double_bits(MONTGOMERY_ROUNDER);
            pending += (uint32_t)(limb << held);
            above = sar64(limb, 32 - held);
            held += MONTGOMERY_LIMB_BITS;
        }
        words[i] = (uint32_t)pending;
        pending = sar64(pending, 32) + above;
    }
}

/* The least of the checked sizes that holds a prime of that many bits. */
static inline int montgomery_limbs_for(int bits) {
    static const uint8_t sizes[] = MONTGOMERY_SIZES;
    size_t i = 0;
    while (i + 1 < sizeof sizes && sizes[i] * MONTGOMERY_LIMB_BITS < bits + MONTGOMERY_SPARE_BITS) {
        i++;
    }
    return sizes[i];
}

static inline void montgomery_setup(const uint32_t prime[FE_MAX_WORDS], int limbs, const kernel_parameters *tables) {
    field.limbs = limbs;
    field.product_limit = FE_FACTOR_LIMIT * FE_FACTOR_LIMIT;
    field.kernel = *tables;
    fe_setup(prime, MONTGOMERY_LIMB_BITS * limbs);
}
