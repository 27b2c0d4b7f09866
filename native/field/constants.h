/* Arithmetic with a constant that is given as words, for code that is not hot. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "field/constants.h needs a field's products first"
#endif

#include "field/field.h"

static NOINLINE void fe_mul_constant(fe *r, const fe *a, const uint32_t words[FE_WORDS]) {
    fe constant;
    fe_from_words(&constant, words);
    fe_mul(r, a, &constant);
}

/* r += the constant, with magnitude 1. */
static NOINLINE void fe_add_constant(fe *r, const uint32_t words[FE_WORDS]) {
    fe constant;
    fe_from_words(&constant, words);
    fe_add(r, r, &constant);
    fe_carry(r);
}
