/* fe_invert by the divsteps of base/safegcd.h, for a CPU with a 64 x 64 -> 128-bit multiplier.
 *
 * Two of that file's batches make one matrix here, and two of its digits make one digit. So the long numbers take a
 * quarter of the products. The steps, the bound on their number and the ranges of f, g, d and e are the same. */
#pragma once

#ifndef __SIZEOF_INT128__
#error "field/invert_wide.h needs 128-bit integers"
#endif

#include "field/invert.h"

#include "base/safegcd.h"

#define HAS_FIELD_INVERSE 1

#define WIDE_BITS (2 * SAFEGCD_BATCH)
#define WIDE_BATCHES ((SAFEGCD_BATCHES(FE_BITS) + 1) / 2)
#define NARROW_DIGITS SAFEGCD_DIGITS(FE_BITS)
#define WIDE_DIGITS ((NARROW_DIGITS + 1) / 2)

/* Digits are in [0, 2^60), but for the top one, which is signed and lies in [-2^60, 2^60). */
typedef struct {
    uint64_t digit[WIDE_DIGITS];
} wide_number;

/* A column sums a row times two digits, a multiplier of at most 2^61 times a digit of p, and a carry. */
_Static_assert(2 * WIDE_BITS + 2 < 127, "a column must fit 128 bits");

static inline void wide_from_words(wide_number *r, const uint32_t words[FE_WORDS]) {
    int64_t narrow[2 * WIDE_DIGITS] = {0};
    safegcd_from_words(narrow, words, FE_BITS);
    for (int i = 0; i < WIDE_DIGITS; i++) {
        r->digit[i] = (uint64_t)(narrow[2 * i] | narrow[2 * i + 1] << SAFEGCD_BATCH);
    }
}

static inline void wide_to_narrow(int64_t r[NARROW_DIGITS], const wide_number *a) {
    for (int i = 0; i < NARROW_DIGITS; i++) {
        const uint64_t rest = sar64(a->digit[i / 2], i % 2 * SAFEGCD_BATCH);
        r[i] = (int64_t)(i + 1 < NARROW_DIGITS ? rest & LOW_BITS(SAFEGCD_BATCH) : rest);
    }
}

/* row . (a, b) modulo 2^64. */
static ALWAYS_INLINE uint64_t wide_low_product(safegcd_row row, uint64_t a, uint64_t b) {
    return (uint64_t)row.u * a + (uint64_t)row.v * b;
}

/* The effect of `row` after the matrix with rows `above` and `below`. */
static ALWAYS_INLINE safegcd_row wide_compose(safegcd_row row, safegcd_row above, safegcd_row below) {
    const safegcd_row product = {row.u * above.u + row.v * below.u, row.u * above.v + row.v * below.v};
    CHECK(__builtin_llabs(product.u) + __builtin_llabs(product.v) <= INT64_C(1) << WIDE_BITS);
    return product;
}

/* The matrix of 60 divsteps, from the low digits of f and g. */
static ALWAYS_INLINE void wide_steps(safegcd_row *for_f, safegcd_row *for_g, uint64_t *countdown, uint64_t f,
                                     uint64_t g) {
    const uint64_t low = LOW_BITS(SAFEGCD_BATCH);
    safegcd_row first_f, first_g, second_f, second_g;
    safegcd_steps(&first_f, &first_g, countdown, (int64_t)(f & low), (int64_t)(g & low));
    const uint64_t next_f = wide_low_product(first_f, f, g) >> SAFEGCD_BATCH;
    const uint64_t next_g = wide_low_product(first_g, f, g) >> SAFEGCD_BATCH;
    safegcd_steps(&second_f, &second_g, countdown, (int64_t)(next_f & low), (int64_t)(next_g & low));
    *for_f = wide_compose(second_f, first_f, first_g);
    *for_g = wide_compose(second_g, first_f, first_g);
}

/* r = (row . (a, b) + multiple * p) / 2^60. The division is exact. */
static ALWAYS_INLINE void wide_apply(wide_number *r, safegcd_row row, const wide_number *a, const wide_number *b,
                                     uint64_t multiple, const wide_number *p) {
    uint128_t sum = 0;
    UNROLLED for (int i = 0; i < WIDE_DIGITS; i++) {
        sum += mul_wide((uint64_t)row.u, a->digit[i]) + mul_wide((uint64_t)row.v, b->digit[i]);
        sum += mul_wide(multiple, p->digit[i]);
        if (i > 0) {
            r->digit[i - 1] = (uint64_t)sum & LOW_BITS(WIDE_BITS);
        }
        CHECK(i > 0 || ((uint64_t)sum & LOW_BITS(WIDE_BITS)) == 0);
        sum = sar128(sum, WIDE_BITS);
    }
    r->digit[WIDE_DIGITS - 1] = (uint64_t)sum;
    CHECK((sum + (UINT64_C(1) << WIDE_BITS)) >> (WIDE_BITS + 1) == 0);
}

/* As safegcd_multiple: it makes row . (d, e) divisible by 2^60, and keeps the quotient in (-2p, p). */
static ALWAYS_INLINE uint64_t wide_multiple(safegcd_row row, const wide_number *d, const wide_number *e,
                                            uint64_t p_inverse) {
    const uint64_t lift = ((uint64_t)row.u & mask_if_negative(d->digit[WIDE_DIGITS - 1])) +
                          ((uint64_t)row.v & mask_if_negative(e->digit[WIDE_DIGITS - 1]));
    const uint64_t low = wide_low_product(row, d->digit[0], e->digit[0]);
    return lift - ((low * p_inverse + lift) & LOW_BITS(WIDE_BITS));
}

/* d = +-1 / g modulo p, in (-2p, p). Returns whether its sign is wrong. */
static inline mask_t wide_invert(wide_number *d, wide_number g, const wide_number *p) {
    wide_number f = *p;
    wide_number e = {{1}};
    *d = (wide_number){{0}};

    const uint64_t p_inverse = invert_odd_word(p->digit[0]);
    uint64_t countdown = UINT64_MAX;
    for (int batch = 0; batch < WIDE_BATCHES; batch++) {
        safegcd_row for_f, for_g;
        wide_steps(&for_f, &for_g, &countdown, f.digit[0], g.digit[0]);
        const wide_number old_f = f;
        const wide_number old_g = g;
        const wide_number old_d = *d;
        const wide_number old_e = e;
        wide_apply(&f, for_f, &old_f, &old_g, 0, p);
        wide_apply(&g, for_g, &old_f, &old_g, 0, p);
        wide_apply(d, for_f, &old_d, &old_e, wide_multiple(for_f, &old_d, &old_e, p_inverse), p);
        wide_apply(&e, for_g, &old_d, &old_e, wide_multiple(for_g, &old_d, &old_e, p_inverse), p);
    }
    CHECKED_ONLY(for (int i = 0; i < WIDE_DIGITS; i++) { CHECK(g.digit[i] == 0); })
    return mask_if_negative(f.digit[WIDE_DIGITS - 1]);
}

static NOINLINE void fe_invert(fe *r, const fe *a) {
    uint32_t words[FE_WORDS];
    wide_number p, g, d;
    fe_to_words(words, a);
    wide_from_words(&g, words);
    wide_from_words(&p, FE_PRIME);
    const mask_t negate = wide_invert(&d, g, &p);

    int64_t narrow_p[NARROW_DIGITS];
    int64_t inverse[NARROW_DIGITS];
    wide_to_narrow(narrow_p, &p);
    wide_to_narrow(inverse, &d);
    safegcd_lift(inverse, negate, narrow_p, NARROW_DIGITS);
    safegcd_lift(inverse, 0, narrow_p, NARROW_DIGITS);
    safegcd_to_words(words, inverse, FE_BITS);
    fe_from_words(r, words);
}
