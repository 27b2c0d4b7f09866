/* A chain of Montgomery multiplications modulo the same prime as grp.c's. */
/* lint-flags: -DGRP_TABLE4_ROW=0 -DSIZE="512" */
#include "repunit.h"

#define MONTGOMERY_WORDS WORDS
#include "study/montgomery_words.h"

static uint64_t x[WORDS], y[WORDS];
static montgomery_modulus modulus;

static void prepare(void) {
    uint64_t p[WORDS];
    repunit_operands(p, x, y);
    montgomery_modulus_init(&modulus, p);
}

static NOINLINE void multiply(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    montgomery_mul(r, a, b, &modulus);
}

CHAIN(multiply_chain, multiply(x, x, y), x, y)

ENTER_CONTENDERS({GROUP, "Montgomery", multiply_chain, 1, .prepare = prepare})
