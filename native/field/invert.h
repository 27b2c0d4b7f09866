/* Inversion of one element and of many. A unit takes fe_invert from field/invert_safegcd.h or from
 * study/invert_p521_chain.h. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "field/invert.h needs a field's products first"
#endif

#include "field/batch.h"
#include "field/field.h"

/* r = 1 / a, or 0 for 0. a has magnitude 1. */
static void fe_invert(fe *r, const fe *a);

/* Inverts each of 1 to FE_INVERT_MANY_MAX elements in place, with one inversion and 3(count - 1) products (Montgomery's
 * trick). A zero stays zero and harms no other. Magnitudes are at most 3 before, and 1 after. */
static NOINLINE void fe_invert_many(fe *elements, size_t count) {
    fe prefix[FE_INVERT_MANY_MAX];
    mask_t was_zero[FE_INVERT_MANY_MAX];
    fe constant;
    fe inverse;
    CHECK(count >= 1 && count <= FE_INVERT_MANY_MAX);

    fe_set_bit(&constant, 1);
    for (size_t i = 0; i < count; i++) {
        was_zero[i] = fe_is_zero(&elements[i]);
        fe_move_if(&elements[i], &constant, was_zero[i]);
        if (i == 0) {
            prefix[0] = elements[0];
            fe_carry(&prefix[0]);
        } else {
            fe_mul(&prefix[i], &prefix[i - 1], &elements[i]);
        }
    }

    fe_invert(&inverse, &prefix[count - 1]);
    for (size_t i = count - 1; i > 0; i--) {
        fe_mul2(&prefix[i], &inverse, &prefix[i - 1], &inverse, &inverse, &elements[i]);
    }
    prefix[0] = inverse;

    fe_set_bit(&constant, 0);
    for (size_t i = 0; i < count; i++) {
        elements[i] = prefix[i];
        fe_move_if(&elements[i], &constant, was_zero[i]);
    }
}
