/* The products of field/field.h for kernels that make two at a time.
 *
 * The unit sets FE2_SHARE_PRODUCTS. At 0, fe_mul2 and fe_sqr2 have their own copies of the kernels. At 1 they call
 * those of field/pair.h, which is a tenth slower but halves the download: right where the hot loops use pairs directly.
 */
#pragma once

#ifndef FE2_SHARE_PRODUCTS
#error "field/products_paired.h needs the parameter FE2_SHARE_PRODUCTS"
#endif

#include "field/pair.h"

#define HAS_FIELD_PRODUCTS 1

static NOINLINE void fe_mul2(fe *r0, const fe *a0, const fe *b0, fe *r1, const fe *a1, const fe *b1) {
    fe2 a;
    fe2 b;
    FE_CHECK_PRODUCT(a0, b0);
    FE_CHECK_PRODUCT(a1, b1);
    fe2_pack(&a, a0, a1);
    fe2_pack(&b, b0, b1);
    /* Each lane is checked above. The larger magnitudes of the two pairs may lie in different lanes. */
    FE_SET_MAGNITUDE(&a, 1);
#if FE2_SHARE_PRODUCTS
    fe2_mul_call(&a, &a, &b);
#else
    fusing_probe();
    fe2_mul_inline(&a, &a, &b);
#endif
    fe2_unpack(r0, r1, &a);
}

static NOINLINE void fe_sqr2(fe *r0, const fe *a0, fe *r1, const fe *a1) {
    fe2 a;
    fe2_pack(&a, a0, a1);
#if FE2_SHARE_PRODUCTS
    fe2_sqr_call(&a, &a);
#else
    fusing_probe();
    fe2_sqr_inline(&a, &a);
#endif
    fe2_unpack(r0, r1, &a);
}

static ALWAYS_INLINE void fe_mul(fe *r, const fe *a, const fe *b) {
    fe_mul2(r, a, b, r, a, b);
}

static ALWAYS_INLINE void fe_sqr(fe *r, const fe *a) {
    fe_sqr2(r, a, r, a);
}

static NOINLINE void fe_sqr_times(fe *elements, size_t count, int times) {
#if FE2_SHARE_PRODUCTS
    fe2 both;
    fe2_pack(&both, &elements[0], &elements[count - 1]);
    for (int step = 0; step < times; step++) {
        /* Each waits for the last, so keeping the limbs in registers saves a sixth of the time. */
        fusing_probe();
        fe2_sqr_inline(&both, &both);
    }
    fe2_unpack(&elements[0], &elements[count - 1], &both);
#else
    for (int step = 0; step < times; step++) {
        fe_sqr2(&elements[0], &elements[0], &elements[count - 1], &elements[count - 1]);
    }
#endif
}
