/* Four field elements in unsigned vector lanes.
 *
 * Products take the carried type, fe4. Sums and moves between lanes use fe4_loose, whose form depends on the limbs:
 * field/quad_squeezed.h or field/quad_uncarried.h. Magnitudes are as in field/field.h, each type in a unit of its own,
 * but limbs are never negative, so a subtraction adds a multiple of p. */
#pragma once

#ifndef FE4_LIMBS
#error "field/quad.h needs kernels for four lanes first"
#endif

#include "field/field.h"

#ifdef FE4_SQUEEZED_LIMIT
#define FE4_PAIRED 0
#define FE4_FACTOR_LIMIT 1
#define FE4_LOOSE_LIMIT FE4_SQUEEZED_LIMIT
#define FE4_LOOSE_VECTORS ((FE4_LIMBS + 1) / 2)
#else
#define FE4_LOOSE_VECTORS FE4_VECTORS
#endif

/* A paired element takes two neighbouring lanes, for its even and its odd limbs. */
#if FE4_PAIRED
typedef u64x8 fe4_vector;
#define FE4_SPAN 2
#define FE4_INDEX(lane) 2 * (lane), 2 * (lane) + 1
#else
typedef u64x4 fe4_vector;
#define FE4_SPAN 1
#define FE4_INDEX(lane) (lane)
#endif

#define FE4_VECTORS (FE4_LIMBS / FE4_SPAN)

typedef struct {
    fe4_vector vector[FE4_VECTORS];
    CHECKED_ONLY(int64_t magnitude;)
} fe4;

typedef struct {
    fe4_vector vector[FE4_LOOSE_VECTORS];
    CHECKED_ONLY(int64_t magnitude;)
} fe4_loose;

#define FE4_SET_MAGNITUDE(r, value) CHECKED_ONLY((r)->magnitude = (value); CHECK((r)->magnitude <= FE4_LOOSE_LIMIT))
#define FE4_SET_LARGER_MAGNITUDE(r, a, b)                                                                              \
    FE4_SET_MAGNITUDE(r, (a)->magnitude > (b)->magnitude ? (a)->magnitude : (b)->magnitude)
#define FE4_CHECK_FACTOR(a) CHECK((a)->magnitude <= FE4_FACTOR_LIMIT)

/* For either type. Lanes 0 to 3 are a's and 4 to 7 are b's. */
#define FE4_SHUFFLE(r, a, b, lane0, lane1, lane2, lane3)                                                               \
    UNROLLED for (size_t i_ = 0; i_ < sizeof((r)->vector) / sizeof(fe4_vector); i_++) {                                \
        (r)->vector[i_] = __builtin_shufflevector((a)->vector[i_], (b)->vector[i_], FE4_INDEX(lane0),                  \
                                                  FE4_INDEX(lane1), FE4_INDEX(lane2), FE4_INDEX(lane3));               \
    }                                                                                                                  \
    FE4_SET_LARGER_MAGNITUDE(r, a, b)

/* What each form defines. All results have magnitude 1. */
static void fe4_loosen(fe4_loose *r, const fe4 *a);
static void fe4_carry(fe4 *r, const fe4_loose *a);
static void fe4_mul(fe4_loose *r, const fe4 *a, const fe4 *b);
static void fe4_sqr(fe4 *r, const fe4 *a);

/* Vector i of a multiple of p whose loose magnitude is just under 1. */
static fe4_vector fe4_loose_prime(int i);

#ifdef FE4_SQUEEZED_LIMIT
#include "field/quad_squeezed.h"
#else
#include "field/quad_uncarried.h"
#endif

static ALWAYS_INLINE void fe4_loose_add(fe4_loose *r, const fe4_loose *a, const fe4_loose *b) {
    UNROLLED for (int i = 0; i < FE4_LOOSE_VECTORS; i++) {
        r->vector[i] = a->vector[i] + b->vector[i];
    }
    FE4_SET_MAGNITUDE(r, a->magnitude + b->magnitude);
}

/* r = -a, of magnitude `multiple`. The generator checks that four times the prime's limbs cover magnitude 3. */
static ALWAYS_INLINE void fe4_loose_negate(fe4_loose *r, const fe4_loose *a, int multiple) {
    CHECK(4 * a->magnitude <= 3 * (int64_t)multiple);
    UNROLLED for (int i = 0; i < FE4_LOOSE_VECTORS; i++) {
        r->vector[i] = fe4_loose_prime(i) * (uint64_t)multiple - a->vector[i];
    }
    FE4_SET_MAGNITUDE(r, multiple);
}

static ALWAYS_INLINE void fe4_loose_move_if(fe4_loose *r, const fe4_loose *a, mask_t move) {
    UNROLLED for (int i = 0; i < FE4_LOOSE_VECTORS; i++) {
        r->vector[i] ^= move & (r->vector[i] ^ a->vector[i]);
    }
    FE4_SET_LARGER_MAGNITUDE(r, r, a);
}

/* r = (a0 + a1, a0 - a1, a2 + a3, a2 - a3). a has magnitude at most 3, and r has 4 more. */
static ALWAYS_INLINE void fe4_hadamard(fe4_loose *r, const fe4_loose *a) {
    fe4_loose mirrored;
    fe4_loose signed_terms;
#if defined(U64X4_PICK) && !FE4_PAIRED
    UNROLLED for (int i = 0; i < FE4_LOOSE_VECTORS; i++) {
        mirrored.vector[i] = U64X4_PICK(a->vector[i], a->vector[i], 1, 0);
    }
    FE4_SET_MAGNITUDE(&mirrored, a->magnitude);
#else
    FE4_SHUFFLE(&mirrored, a, a, 1, 0, 3, 2);
#endif
    fe4_loose_negate(&signed_terms, a, 4);
    FE4_SHUFFLE(&signed_terms, a, &signed_terms, 0, 5, 2, 7);
    fe4_loose_add(r, &mirrored, &signed_terms);
}

/* r = (a, b, c, d), for numbers that fit one limb. */
static ALWAYS_INLINE void fe4_set_small(fe4 *r, uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
    *r = (fe4){.vector = {{0}}};
    r->vector[0][0] = a;
    r->vector[0][FE4_SPAN] = b;
    r->vector[0][2 * FE4_SPAN] = c;
    r->vector[0][3 * FE4_SPAN] = d;
    FE4_SET_MAGNITUDE(r, 1);
}

/* r = the number in `words`, in the lanes whose bits are set in `lanes`, and 1 in the others. The compiler works this
 * out for constant words, so a curve's constants need no table. */
static ALWAYS_INLINE void fe4_set_constant(fe4 *r, unsigned lanes, const uint32_t words[FE_WORDS]) {
    uint64_t limbs[FE4_LIMBS];
    quad_lane_from_words(limbs, words);
    UNROLLED for (int i = 0; i < FE4_LIMBS; i++) {
        UNROLLED for (int lane = 0; lane < 4; lane++) {
            r->vector[i / FE4_SPAN][FE4_SPAN * lane + i % FE4_SPAN] = lanes >> lane & 1 ? limbs[i] : i == 0;
        }
    }
    FE4_SET_MAGNITUDE(r, 1);
}

/* r = (a, b, c, d). */
static NOINLINE void fe4_from_elements(fe4 *r, const fe *a, const fe *b, const fe *c, const fe *d) {
    const fe *const elements[] = {a, b, c, d};
    for (int lane = 0; lane < 4; lane++) {
        uint32_t words[FE_WORDS];
        uint64_t limbs[FE4_LIMBS];
        fe_to_words(words, elements[lane]);
        quad_lane_from_words(limbs, words);
        for (int i = 0; i < FE4_LIMBS; i++) {
            r->vector[i / FE4_SPAN][FE4_SPAN * lane + i % FE4_SPAN] = limbs[i];
        }
    }
    FE4_SET_MAGNITUDE(r, 1);
}

/* The lane is public. */
static NOINLINE void fe4_get_lane(fe *r, const fe4 *a, int lane) {
    uint32_t words[FE_WORDS];
    uint64_t limbs[FE4_LIMBS];
    FE4_CHECK_FACTOR(a);
    for (int i = 0; i < FE4_LIMBS; i++) {
        limbs[i] = a->vector[i / FE4_SPAN][FE4_SPAN * lane + i % FE4_SPAN];
    }
    quad_lane_to_words(words, limbs);
    fe_reduce_words(words);
    fe_from_words(r, words);
}
