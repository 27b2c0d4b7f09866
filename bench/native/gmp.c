/* GMP modulo the same prime as grp.c's: by division, and by Montgomery's reduction on its assembly routines. */
/* lint-flags: -DGRP_TABLE4_ROW=0 -DSIZE="512" */
#include <gmp.h>

#include "repunit.h"

#define MONTGOMERY_WORDS WORDS
#include "study/montgomery_words.h"

static mp_limb_t x[WORDS], y[WORDS], p[WORDS];
static montgomery_modulus modulus;

static void by_division(void) {
    mp_limb_t product[2 * WORDS], quotient[WORDS + 1];
    mpn_mul_n(product, x, y, WORDS);
    mpn_tdiv_qr(quotient, x, 0, product, 2 * WORDS, p, WORDS);
}

/* Each cleared word keeps its row's carry. The last subtraction branches, which favours GMP. */
static void by_montgomery(void) {
    mp_limb_t product[2 * WORDS];
    mpn_mul_n(product, x, y, WORDS);
    for (int i = 0; i < WORDS; i++) {
        product[i] = mpn_addmul_1(product + i, p, WORDS, product[i] * modulus.factor);
    }
    if (mpn_add_n(x, product + WORDS, product, WORDS) || mpn_cmp(x, p, WORDS) >= 0) {
        mpn_sub_n(x, x, p, WORDS);
    }
}

static void prepare(void) {
    uint64_t expected[WORDS];
    repunit_operands((uint64_t *)p, (uint64_t *)x, (uint64_t *)y);
    montgomery_modulus_init(&modulus, (uint64_t *)p);
    montgomery_mul(expected, (uint64_t *)x, (uint64_t *)y, &modulus);
    by_montgomery();
    EXPECT(memcmp(x, expected, sizeof expected) == 0);
}

CHAIN(division_chain, by_division(), x, y)
CHAIN(montgomery_chain, by_montgomery(), x, y)

ENTER_CONTENDERS({GROUP, "GMP, Montgomery", montgomery_chain, 1, .prepare = prepare},
                 {GROUP, "GMP, division", division_chain, 1, .prepare = prepare})
