/* The products of field/field.h for kernels that make one at a time. */
#pragma once

#include "field/field.h"

#if FE_LANES != 1
#error "field/products_single.h needs kernels for one lane"
#endif

#define HAS_FIELD_PRODUCTS 1

/* A counting build defines these to tally the products. */
#ifndef FE_COUNT_MUL
#define FE_COUNT_MUL()
#define FE_COUNT_SQR()
#endif

static NOINLINE void fe_mul(fe *r, const fe *a, const fe *b) {
    FE_CHECK_PRODUCT(a, b);
    FE_COUNT_MUL();
    limbs_mul(r->limb, a->limb, b->limb);
    FE_SET_MAGNITUDE(r, 1);
}

static NOINLINE void fe_sqr(fe *r, const fe *a) {
    FE_CHECK_PRODUCT(a, a);
    FE_COUNT_SQR();
    limbs_sqr(r->limb, a->limb);
    FE_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void fe_mul2(fe *r0, const fe *a0, const fe *b0, fe *r1, const fe *a1, const fe *b1) {
    CHECK(r0 != a1 && r0 != b1);
    fe_mul(r0, a0, b0);
    fe_mul(r1, a1, b1);
}

static ALWAYS_INLINE void fe_sqr2(fe *r0, const fe *a0, fe *r1, const fe *a1) {
    CHECK(r0 != a1);
    fe_sqr(r0, a0);
    fe_sqr(r1, a1);
}

static inline void fe_sqr_times(fe *elements, size_t count, int times) {
    for (int step = 0; step < times; step++) {
        for (size_t i = 0; i < count; i++) {
            fe_sqr(&elements[i], &elements[i]);
        }
    }
}

#ifdef FE_SMALL_FACTOR
/* r = FE_SMALL_FACTOR * a, where a has magnitude at most 2. */
static ALWAYS_INLINE void fe_mul_small(fe *r, const fe *a) {
    CHECK(a->magnitude <= 2);
    limbs_mul_small(r->limb, a->limb);
    FE_SET_MAGNITUDE(r, 1);
}
#endif
