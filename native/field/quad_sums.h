/* Small linear combinations across the lanes of field/quad.h, which is all that a point formula does between two
 * rounds of products. Here loose limbs are signed, and the carry adds the multiple of p that makes them positive. */
#pragma once

#include "field/quad.h"
#include "x86/ifma.h"

_Static_assert(FE4_LOOSE_IS_SIGNED && !FE4_PAIRED, "sums need a carry that takes negative limbs");

#define FACTOR_BITS 4

/* What one lane of a sum receives: `factor` times lane `from` of the source. Both are constants, and |factor| < 16. */
typedef struct {
    int factor, from;
} fe4_term;

#define NO_TERM {0, 0}

/* The arguments after `a` are the terms for lanes 0 to 3. */
#define FE4_ADD_TERMS(sum, a, ...) fe4_add_terms(sum, a, (const fe4_term[4]){__VA_ARGS__})

static ALWAYS_INLINE void fe4_add_terms(fe4_loose *sum, const fe4_loose *a, const fe4_term terms[4]) {
    unsigned adding[FACTOR_BITS] = {0};
    unsigned subtracting[FACTOR_BITS] = {0};
    int from[4];
    int largest = 0;
    UNROLLED for (int lane = 0; lane < 4; lane++) {
        const int factor = terms[lane].factor;
        const int size = factor < 0 ? -factor : factor;
        from[lane] = size == 0 ? lane : terms[lane].from;
        largest = size > largest ? size : largest;
        UNROLLED for (int bit = 0; bit < FACTOR_BITS; bit++) {
            adding[bit] |= (unsigned)(factor > 0 && (size >> bit & 1)) << lane;
            subtracting[bit] |= (unsigned)(factor < 0 && (size >> bit & 1)) << lane;
        }
    }
    CHECK(sum != a && largest >> FACTOR_BITS == 0);

    UNROLLED for (int i = 0; i < FE4_VECTORS; i++) {
        const u64x4 limb = a->vector[i];
        const u64x4 moved = {limb[from[0]], limb[from[1]], limb[from[2]], limb[from[3]]};
        UNROLLED for (int bit = 0; bit < FACTOR_BITS; bit++) {
            if (adding[bit]) {
                sum->vector[i] = u64x4_add_in(adding[bit], sum->vector[i], moved << bit);
            }
            if (subtracting[bit]) {
                sum->vector[i] = u64x4_sub_in(subtracting[bit], sum->vector[i], moved << bit);
            }
        }
    }
    FE4_SET_MAGNITUDE(sum, sum->magnitude + largest * a->magnitude);
}

#define FE4_LOOSE_ZERO ((fe4_loose){.vector = {{0}}})

/* Magnitudes add. */
static ALWAYS_INLINE void fe4_add(fe4 *r, const fe4 *a, const fe4 *b) {
    UNROLLED for (int i = 0; i < FE4_VECTORS; i++) {
        r->vector[i] = a->vector[i] + b->vector[i];
    }
    FE4_SET_MAGNITUDE(r, a->magnitude + b->magnitude);
}

/* r = 1 in the lanes whose bits are set in `lanes`, and 0 in the others. */
static inline void fe4_set_bits(fe4 *r, unsigned lanes) {
    *r = (fe4){.vector = {{lanes & 1, lanes >> 1 & 1, lanes >> 2 & 1, lanes >> 3 & 1}}};
    FE4_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void fe4_move_if(fe4 *r, const fe4 *a, mask_t move) {
    UNROLLED for (int i = 0; i < FE4_VECTORS; i++) {
        r->vector[i] ^= move & (r->vector[i] ^ a->vector[i]);
    }
    FE4_SET_LARGER_MAGNITUDE(r, r, a);
}

/* Negates the lanes whose bits are set in `lanes`, if the mask says so. */
static ALWAYS_INLINE void fe4_negate_if(fe4 *r, unsigned lanes, mask_t negate) {
    fe4_loose loose;
    fe4 negated;
    fe4_loosen(&loose, r);
    UNROLLED for (int i = 0; i < FE4_VECTORS; i++) {
        loose.vector[i] = u64x4_sub_in(lanes, loose.vector[i], loose.vector[i] << 1);
    }
    fe4_carry(&negated, &loose);
    fe4_move_if(r, &negated, negate);
}

/* One copy of the product, which is too long to repeat within the CPU's cache of decoded instructions. */
static NOINLINE void fe4_product(fe4_loose *r, const fe4 *a, const fe4 *b) {
    fe4_mul(r, a, b);
}
