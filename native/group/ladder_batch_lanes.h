/* ladder_batch on integer vector lanes. No data crosses lanes.
 *
 * Factors and terms have ranges of their own here. The generator checks each kernel over the whole range of these two
 * types, so any formula that compiles is within bounds. */
#pragma once

#ifndef LANES
#error "group/ladder_batch_lanes.h needs kernels with an element in each lane first"
#endif

#include "group/ladder.h"

#define HAS_LADDER_BATCH 1

_Static_assert(LADDER_BATCH == LANES, "there is one ladder in each lane");
_Static_assert(LANES_SMALL_FACTOR == FE_SMALL_FACTOR, "the field and the lanes are for different curves");

typedef struct {
    LANES_VECTOR limb[LANES_LIMBS];
} step_factor;

typedef struct {
    LANES_VECTOR limb[LANES_LIMBS];
} step_term;

typedef LANES_VECTOR step_mask;

#define HAS_STEP_TYPES 1
#include "group/ladder_step.h"

static NOINLINE void step_mul(step_term *r, const step_factor *a, const step_factor *b) {
    lanes_mul(r->limb, a->limb, b->limb);
}

static NOINLINE void step_sqr(step_term *r, const step_factor *a) {
    lanes_sqr(r->limb, a->limb);
}

static ALWAYS_INLINE void step_add_sub(step_factor *sum, step_factor *difference, const step_term *a,
                                       const step_term *b) {
    lanes_add(sum->limb, a->limb, b->limb);
    lanes_sub(difference->limb, a->limb, b->limb);
}

static ALWAYS_INLINE void step_move_if(step_factor *r, const step_factor *a, const step_mask *move) {
    UNROLLED for (int i = 0; i < LANES_LIMBS; i++) {
        r->limb[i] ^= *move & (r->limb[i] ^ a->limb[i]);
    }
}

static ALWAYS_INLINE void step_mul2(step_term *r0, const step_factor *a0, const step_factor *b0, step_term *r1,
                                    const step_factor *a1, const step_factor *b1) {
    step_mul(r0, a0, b0);
    step_mul(r1, a1, b1);
}

static ALWAYS_INLINE void step_sqr2(step_term *r0, const step_factor *a0, step_term *r1, const step_factor *a1) {
    step_sqr(r0, a0);
    step_sqr(r1, a1);
}

static ALWAYS_INLINE const step_factor *step_as_factor(step_factor *room, const step_term *a) {
    lanes_to_factor(room->limb, a->limb);
    return room;
}

static ALWAYS_INLINE void step_double(step_term *x2, step_factor *e, step_factor *f, const step_term *aa,
                                      const step_term *bb, const step_factor *a24) {
    step_factor first, second;
    (void)a24;
    lanes_sub(e->limb, aa->limb, bb->limb);
    lanes_mul_small_add(f->limb, e->limb, aa->limb);
    step_mul(x2, step_as_factor(&first, aa), step_as_factor(&second, bb));
}

static inline void step_set_lane(step_term *r, int lane, const fe *a) {
    uint32_t words[FE_WORDS];
    uint64_t limbs[LANES_LIMBS];
    fe_to_words(words, a);
    lanes_lane_from_words(limbs, words);
    for (int i = 0; i < LANES_LIMBS; i++) {
        r->limb[i][lane] = limbs[i];
    }
}

static NOINLINE void step_get_lane(fe *r, const step_term *a, int lane) {
    uint32_t words[FE_WORDS];
    uint64_t limbs[LANES_LIMBS];
    for (int i = 0; i < LANES_LIMBS; i++) {
        limbs[i] = a->limb[i][lane];
    }
    lanes_lane_to_words(words, limbs);
    fe_reduce_words(words);
    fe_from_words(r, words);
}

static NOINLINE void ladder_batch(fe *x, fe *z, const uint8_t *scalars, int bits) {
    ladder_state state = {.x2 = {{{0}}}};
    step_factor x1;
    for (int lane = 0; lane < LANES; lane++) {
        state.x2.limb[0][lane] = 1;
        state.z3.limb[0][lane] = 1;
        step_set_lane(&state.x3, lane, &x[lane]);
    }
    step_as_factor(&x1, &state.x3);

    for (int index = bits - 1; index >= 0; index--) {
        LANES_VECTOR takes_sum = {0};
        UNROLLED for (int lane = 0; lane < LANES; lane++) {
            takes_sum[lane] = ladder_takes_sum(&scalars[lane * FE_BYTES], index, bits);
        }
        ladder_step(&state, &x1, NULL, &takes_sum);
    }

    for (int lane = 0; lane < LANES; lane++) {
        const mask_t is_sum = ladder_takes_sum(&scalars[lane * FE_BYTES], -1, bits);
        fe of_sum;
        step_get_lane(&x[lane], &state.x2, lane);
        step_get_lane(&of_sum, &state.x3, lane);
        fe_move_if(&x[lane], &of_sum, is_sum);
        step_get_lane(&z[lane], &state.z2, lane);
        step_get_lane(&of_sum, &state.z3, lane);
        fe_move_if(&z[lane], &of_sum, is_sum);
    }
}
