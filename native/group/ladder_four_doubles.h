/* The 4-way ladder of Hisil, Egrice and Yassi (Figure 1), on floating-point limbs. Their two middle lanes have changed
 * places, so that a Hadamard transform is one sum and one difference of whole SIMD128 registers.
 *
 *                       lane 0        lane 1          lane 2        lane 3
 *   after the swap      X3            X2              Z3            Z2
 *   Hadamard            a             c               b             d
 *   multiply            ad            cc              bc            dd
 *   Hadamard            e             g               f             h
 *   square              ee            gg              ff            hh
 *   multiply            Z1 ee         gh              X1 ff         A hh
 *   result              X5 = Z1 ee    X4 = gg - hh    Z5 = X1 ff    Z4 = 2gh + A hh
 */
#pragma once

#include "group/ladder.h"

#include "field/four_doubles.h"

#define HAS_LADDER 1

/* state = (X3, X2, Z3, Z2) becomes (X5, X4, Z5, Z4), of magnitude 3. constants = (Z1, anything, X1, A). */
static ALWAYS_INLINE void ladder_four_step(four *state, const four *constants) {
    four left, right, products, egfh, squares;

    four_hadamard(&left, state); /* mag 6 */
    four_reduce(&left, &left);
    FOUR_SHUFFLE(&right, &left, &left, 3, 1, 1, 3);
    four_multiply(&products, &left, &right);

    four_hadamard(&egfh, &products); /* mag 2 */
    four_square(&squares, &egfh);

    FOUR_SHUFFLE(&left, &squares, &egfh, 0, 7, 2, 3);
    FOUR_SHUFFLE(&right, constants, &egfh, 0, 5, 2, 3);
    four_multiply(&products, &left, &right);

    four_add_twice_second_to_last(&products, &products); /* (X5, gh, Z5, Z4)   mag 3 */
    four_hadamard(&squares, &squares);                   /* X4 in lane 3       mag 2 */
    FOUR_SHUFFLE(state, &products, &squares, 0, 7, 2, 3);
}

static NOINLINE void ladder(fe *x, fe *z, const uint8_t *scalar, int bits) {
    static const uint32_t curve_a_words[FE_WORDS] = {4 * FE_SMALL_FACTOR + 2};
    fe zero, one, curve_a;
    four constants, state;
    fe_set_bit(&zero, 0);
    fe_set_bit(&one, 1);
    fe_from_words(&curve_a, curve_a_words);
    four_from_elements(&constants, &one, &zero, x, &curve_a);
    FOUR_SHUFFLE(&state, &constants, &constants, 2, 0, 0, 1);

    for (int index = bits - 1; index >= 0; index--) {
        four_swap_if(&state, ladder_takes_sum(scalar, index, bits));
        ladder_four_step(&state, &constants);
    }
    four_swap_if(&state, ladder_takes_sum(scalar, -1, bits));

    /* A copy, so that the loop's own state needs no address. */
    const four result = state;
    four_get_lane(x, &result, 1);
    four_get_lane(z, &result, 3);
}
