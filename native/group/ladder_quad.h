/* The 4-way ladder of Hisil, Egrice and Yassi (Figure 1): two vector multiplications and one vector squaring for each
 * bit, for a curve constant A of any size.
 *
 *                       lane 0        lane 1        lane 2          lane 3
 *   after the swap      X3            Z3            X2              Z2
 *   Hadamard            a             b             c               d
 *   multiply            ad            bc            cc              dd
 *   Hadamard            e             f             g               h
 *   square              ee            ff            gg              hh
 *   multiply            Z1 ee         X1 ff         gh              A hh
 *   result              X5 = Z1 ee    Z5 = X1 ff    X4 = gg - hh    Z4 = 2gh + A hh
 */
#pragma once

#include "group/ladder.h"

#include "field/quad.h"

#define HAS_LADDER 1

/* r = (a0 + a1, a0 - a1, a2 + a3, a2 - a3), carried. a has magnitude at most 3. */
static ALWAYS_INLINE void ladder_quad_hadamard(fe4 *r, const fe4_loose *a) {
    fe4_loose sums;
    fe4_hadamard(&sums, a);
    fe4_carry(r, &sums);
}

/* state = (X3, Z3, X2, Z2) becomes (X5, Z5, X4, Z4), of magnitude 3. constants = (Z1, X1, anything, A). */
static ALWAYS_INLINE void ladder_quad_step(fe4_loose *state, const fe4 *constants) {
    fe4 left, right, efgh, squares;
    fe4_loose products, loose_squares, extra, doubled;

    ladder_quad_hadamard(&left, state);
    FE4_SHUFFLE(&right, &left, &left, 3, 2, 2, 3);
    fe4_mul(&products, &left, &right);

    ladder_quad_hadamard(&efgh, &products);
    fe4_sqr(&squares, &efgh);

    FE4_SHUFFLE(&left, &squares, &efgh, 0, 1, 7, 3);
    FE4_SHUFFLE(&right, constants, &efgh, 0, 1, 6, 3);
    fe4_mul(&products, &left, &right);

    /* (Z1 ee, X1 ff, gg, A hh) + (0, 0, -hh, 2gh) */
    const fe4_loose zero = {.vector = {{0}}};
    fe4_loosen(&loose_squares, &squares);
    fe4_loose_negate(&extra, &loose_squares, 2);
    fe4_loose_add(&doubled, &products, &products);
    FE4_SHUFFLE(&extra, &extra, &doubled, 1, 4, 3, 6);
    FE4_SHUFFLE(&extra, &zero, &extra, 0, 1, 6, 7);
    FE4_SHUFFLE(&products, &products, &loose_squares, 0, 1, 6, 3);
    fe4_loose_add(state, &products, &extra);
}

static ALWAYS_INLINE void ladder_quad_swap_if(fe4_loose *state, mask_t swap) {
    fe4_loose swapped;
    FE4_SHUFFLE(&swapped, state, state, 2, 3, 0, 1);
    fe4_loose_move_if(state, &swapped, swap);
}

/* ladder() on the curve with the given constant. */
static NOINLINE void ladder_quad(fe *x, fe *z, const fe *curve_a, const uint8_t *scalar, int bits) {
    fe zero, one;
    fe4 constants, lanes;
    fe_set_bit(&zero, 0);
    fe_set_bit(&one, 1);
    fe4_from_elements(&constants, &one, x, &zero, curve_a);
    FE4_SHUFFLE(&lanes, &constants, &constants, 1, 0, 0, 2);

    fe4_loose state;
    fe4_loosen(&state, &lanes);
    for (int index = bits - 1; index >= 0; index--) {
        ladder_quad_swap_if(&state, ladder_takes_sum(scalar, index, bits));
        ladder_quad_step(&state, &constants);
    }
    ladder_quad_swap_if(&state, ladder_takes_sum(scalar, -1, bits));

    fe4_carry(&lanes, &state);
    fe4_get_lane(x, &lanes, 2);
    fe4_get_lane(z, &lanes, 3);
}

static inline void ladder(fe *x, fe *z, const uint8_t *scalar, int bits) {
    static const uint32_t words[FE_WORDS] = {4 * FE_SMALL_FACTOR + 2};
    fe curve_a;
    fe_from_words(&curve_a, words);
    ladder_quad(x, z, &curve_a, scalar, bits);
}
