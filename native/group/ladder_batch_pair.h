/* ladder_batch on two floating-point lanes. No value changes lanes, and no product is spare. It calls its products:
 * inlining them is faster, but takes the bundle past its limit. */
#pragma once

#include "group/ladder.h"

#include "field/pair.h"

#define HAS_LADDER_BATCH 1

_Static_assert(LADDER_BATCH == 2, "there is one ladder in each lane");

typedef fe2 step_factor;
typedef fe2 step_term;
typedef struct {
    mask_t first, second;
} step_mask;

#define HAS_STEP_TYPES 1
#include "group/ladder_step.h"

static ALWAYS_INLINE void step_add_sub(fe2 *sum, fe2 *difference, const fe2 *a, const fe2 *b) {
    fe2_add(sum, a, b);
    fe2_sub(difference, a, b);
}

static ALWAYS_INLINE void step_move_if(fe2 *r, const fe2 *a, const step_mask *move) {
    fe2_move_if(r, a, move->first, move->second);
}

static ALWAYS_INLINE void step_mul2(fe2 *r0, const fe2 *a0, const fe2 *b0, fe2 *r1, const fe2 *a1, const fe2 *b1) {
    fe2_mul_call(r0, a0, b0);
    fe2_mul_call(r1, a1, b1);
}

static ALWAYS_INLINE void step_sqr2(fe2 *r0, const fe2 *a0, fe2 *r1, const fe2 *a1) {
    fe2_sqr_call(r0, a0);
    fe2_sqr_call(r1, a1);
}

static ALWAYS_INLINE const fe2 *step_as_factor(fe2 *room, const fe2 *a) {
    (void)room;
    return a;
}

static ALWAYS_INLINE void step_double(fe2 *x2, fe2 *e, fe2 *f, const fe2 *aa, const fe2 *bb, const fe2 *a24) {
    (void)a24;
    fusing_probe();
    fe2_sub(e, aa, bb);
    fe2_mul_small_inline(f, e);
    fe2_add(f, f, aa);
    fe2_mul_call(x2, aa, bb);
}

static ALWAYS_INLINE step_mask step_masks(const uint8_t *scalars, int index, int bits) {
    return (step_mask){ladder_takes_sum(scalars, index, bits), ladder_takes_sum(scalars + FE_BYTES, index, bits)};
}

static NOINLINE void ladder_batch(fe *x, fe *z, const uint8_t *scalars, int bits) {
    fe zero, one;
    fe2 x1;
    ladder_state state;
    fe_set_bit(&zero, 0);
    fe_set_bit(&one, 1);
    fe2_pack(&x1, &x[0], &x[1]);
    fe2_pack(&state.x2, &one, &one);
    fe2_pack(&state.z2, &zero, &zero);
    state.x3 = x1;
    state.z3 = state.x2;

    for (int index = bits - 1; index >= 0; index--) {
        const step_mask takes_sum = step_masks(scalars, index, bits);
        ladder_step(&state, &x1, NULL, &takes_sum);
    }

    const step_mask is_sum = step_masks(scalars, -1, bits);
    step_move_if(&state.x2, &state.x3, &is_sum);
    step_move_if(&state.z2, &state.z3, &is_sum);
    fe2_unpack(&x[0], &x[1], &state.x2);
    fe2_unpack(&z[0], &z[1], &state.z2);
}
