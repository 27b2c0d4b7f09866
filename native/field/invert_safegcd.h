/* fe_invert by divsteps, which takes a fraction of the time of a power on every back end. */
#pragma once

#include "field/invert.h"

#include "base/safegcd.h"

#define HAS_FIELD_INVERSE 1

static NOINLINE void fe_invert_as(fe *r, const fe *a, secrecy kind) {
    uint32_t words[FE_WORDS];
    int64_t scratch[SAFEGCD_SCRATCH(FE_BITS)];
    fe_to_words(words, a);
    safegcd_invert(words, FE_PRIME, FE_BITS, scratch, kind);
    fe_from_words(r, words);
}

static inline void fe_invert(fe *r, const fe *a) {
    fe_invert_as(r, a, SECRET_NUMBER);
}

static inline void fe_invert_vartime(fe *r, const fe *a) {
    fe_invert_as(r, a, PUBLIC_NUMBER);
}
