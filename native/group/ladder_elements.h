/* group/ladder_step.h on single elements, of either kind of field. Its includer supplies step_double. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "group/ladder_elements.h needs a field's products first"
#endif

typedef fe step_factor;
typedef fe step_term;
typedef mask_t step_mask;

#define HAS_STEP_TYPES 1
#include "group/ladder_step.h"

static ALWAYS_INLINE void step_add_sub(fe *sum, fe *difference, const fe *a, const fe *b) {
    fe_add(sum, a, b);
    fe_sub(difference, a, b);
    /* Each is squared, or multiplied by another of magnitude 2. */
    fe_make_room(sum, 2 * 2);
    fe_make_room(difference, 2 * 2);
}

static ALWAYS_INLINE void step_move_if(fe *r, const fe *a, const mask_t *move) {
    fe_move_if(r, a, *move);
}

static ALWAYS_INLINE void step_mul2(fe *r0, const fe *a0, const fe *b0, fe *r1, const fe *a1, const fe *b1) {
    fe_mul2(r0, a0, b0, r1, a1, b1);
}

static ALWAYS_INLINE void step_sqr2(fe *r0, const fe *a0, fe *r1, const fe *a1) {
    fe_sqr2(r0, a0, r1, a1);
}

static ALWAYS_INLINE const fe *step_as_factor(fe *room, const fe *a) {
    (void)room;
    return a;
}

/* ladder() of group/ladder.h, with a24 as for step_double. The results have magnitude 1. */
static inline void ladder_elements(fe *x, fe *z, const fe *a24, const uint8_t *scalar, int bits) {
    ladder_state state;
    fe_set_bit(&state.x2, 1);
    fe_set_bit(&state.z2, 0);
    fe_copy(&state.x3, x);
    fe_set_bit(&state.z3, 1);
    for (int index = bits - 1; index >= 0; index--) {
        const mask_t takes_sum = ladder_takes_sum(scalar, index, bits);
        ladder_step(&state, x, a24, &takes_sum);
    }

    const mask_t is_sum = ladder_takes_sum(scalar, -1, bits);
    fe_move_if(&state.x2, &state.x3, is_sum);
    fe_move_if(&state.z2, &state.z3, is_sum);
    fe_copy(x, &state.x2);
    fe_copy(z, &state.z2);
}
