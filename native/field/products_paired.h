/* The products of field/field.h for kernels that make two at a time.
 *
 * A kernel is several kilobytes, so callers that hold pairs and callers that hold single elements share one copy. The
 * unit sets FE2_SHARE_PRODUCTS to say how. At 1, fe_mul2 and fe_sqr2 call the functions of field/pair.h, which makes
 * them a tenth slower: right where the hot loops use pairs directly. At 0 they have the kernels, and pairs come to
 * them. */
#pragma once

#ifndef FE2_SHARE_PRODUCTS
#error "field/products_paired.h needs the parameter FE2_SHARE_PRODUCTS"
#endif

#include "field/pair.h"

#define HAS_FIELD_PRODUCTS 1

static ALWAYS_INLINE void fe2_pack_factors(fe2 *a, fe2 *b, const fe *a0, const fe *b0, const fe *a1, const fe *b1) {
    FE_CHECK_PRODUCT(a0, b0);
    FE_CHECK_PRODUCT(a1, b1);
    fe2_pack(a, a0, a1);
    fe2_pack(b, b0, b1);
    /* Each lane is checked above. The larger magnitudes of the two pairs may lie in different lanes. */
    FE_SET_MAGNITUDE(a, 1);
}

#if FE2_SHARE_PRODUCTS

static NOINLINE void fe_mul2(fe *r0, const fe *a0, const fe *b0, fe *r1, const fe *a1, const fe *b1) {
    fe2 a;
    fe2 b;
    fe2_pack_factors(&a, &b, a0, b0, a1, b1);
    fe2_mul_call(&a, &a, &b);
    fe2_unpack(r0, r1, &a);
}

static NOINLINE void fe_sqr2(fe *r0, const fe *a0, fe *r1, const fe *a1) {
    fe2 a;
    fe2_pack(&a, a0, a1);
    fe2_sqr_call(&a, &a);
    fe2_unpack(r0, r1, &a);
}

#else

/* How the operands of the next two functions lie in memory. As pairs, they are the first of each two arguments. */
typedef enum { AS_ELEMENTS, AS_PAIRS } operand_form;

static NOINLINE void mul_in_form(void *r0, const void *a0, const void *b0, fe *r1, const fe *a1, const fe *b1,
                                 operand_form form) {
    fe2 a;
    fe2 b;
    if (form == AS_PAIRS) {
        a = *(const fe2 *)a0;
        b = *(const fe2 *)b0;
    } else {
        fe2_pack_factors(&a, &b, a0, b0, a1, b1);
    }
    fusing_probe();
    fe2_mul_inline(&a, &a, &b);
    if (form == AS_PAIRS) {
        *(fe2 *)r0 = a;
    } else {
        fe2_unpack(r0, r1, &a);
    }
}

static NOINLINE void sqr_in_form(void *r0, const void *a0, fe *r1, const fe *a1, operand_form form) {
    fe2 a;
    if (form == AS_PAIRS) {
        a = *(const fe2 *)a0;
    } else {
        fe2_pack(&a, a0, a1);
    }
    fusing_probe();
    fe2_sqr_inline(&a, &a);
    if (form == AS_PAIRS) {
        *(fe2 *)r0 = a;
    } else {
        fe2_unpack(r0, r1, &a);
    }
}

static ALWAYS_INLINE void fe_mul2(fe *r0, const fe *a0, const fe *b0, fe *r1, const fe *a1, const fe *b1) {
    mul_in_form(r0, a0, b0, r1, a1, b1, AS_ELEMENTS);
}

static ALWAYS_INLINE void fe_sqr2(fe *r0, const fe *a0, fe *r1, const fe *a1) {
    sqr_in_form(r0, a0, r1, a1, AS_ELEMENTS);
}

static ALWAYS_INLINE void fe2_mul(fe2 *r, const fe2 *a, const fe2 *b) {
    mul_in_form(r, a, b, NULL, NULL, NULL, AS_PAIRS);
}

static ALWAYS_INLINE void fe2_sqr(fe2 *r, const fe2 *a) {
    sqr_in_form(r, a, NULL, NULL, AS_PAIRS);
}

#endif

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
