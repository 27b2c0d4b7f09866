/* group_mul on a curve with an endomorphism: the signed windows of group/windows.h, on both halves of the scalar at
 * once.
 *
 * When can the sum so far meet a term, or its negative? Their sum or difference is (m1 + m2 lambda) P, so only where
 * (m1, m2) is in the lattice of gen/endomorphism.ts. It is not (0, 0), as the term's digit is too small to be a
 * multiple of 2^w. Before the last digits, m1 and m2 are each below 2^(CURVE_HALF_BITS - w) + 1 in size, and any other
 * point of the lattice has an entry of at least 2^CURVE_LATTICE_BITS. That leaves the last two additions. */
#pragma once

#ifndef HAS_POINT_CHAINS
#error "group/windows_split.h needs the formulas of group/jacobian_chain.h first"
#endif

#include "group/split.h"
#include "group/windows.h"

/* Booth's recoding reads a number in two's complement as it is, once the top window holds its sign. */
#define HALF_DIGITS (CURVE_HALF_BITS / WINDOW_BITS + 1)

_Static_assert(CURVE_HALF_BITS - WINDOW_BITS < CURVE_LATTICE_BITS, "the argument above needs this");
_Static_assert(HALF_DIGITS *WINDOW_BITS <= CURVE_SCALAR_BITS, "window_digit reads no further");
_Static_assert(CURVE_WEIERSTRASS_A == 0,
               "the row below is on another curve, which has the same doubling only for a = 0");

/* Fills a row for a without an inversion. The multiples share their Z, which comes back in z. Their X and Y alone are
 * affine points of y^2 = x^3 + b z^6, and no formula uses b. A result's Z times z is on the first curve again. */
static inline void row_fill_on_common_z(row *r, fe *z, const affine *a) {
    point first;
    chain_link links[ROW_ENTRIES];
    fe one;
    entry_from_affine(&r->slot[0].value, &a->x, &a->y);
    point_from_entry(&first, &r->slot[0].value);
    chain_run(&links[1], ROW_ENTRIES - 1, &links[0], z, &first, EVERY_MULTIPLE_FROM_TWO);
    fe_set_bit(&one, 1);
    chain_scale(&links[1], ROW_ENTRIES - 1, &one);
    for (int i = 0; i < ROW_ENTRIES; i++) {
        entry_from_affine(&r->slot[i].value, &links[i].x, &links[i].y);
    }
}

static NOINLINE void group_mul(point *r, const affine *a, const uint8_t *scalar) {
    uint32_t k[FE_WORDS];
    half_scalar halves[2];
    uint8_t bytes[2][FE_BYTES];
    words_from_bytes(k, FE_WORDS, scalar, FE_BYTES);
    k[FE_WORDS - 1] &= LOW_BITS(CURVE_SCALAR_BITS % 32);
    split_scalar(halves, k);
    words_to_bytes(bytes[0], FE_BYTES, halves[0].word);
    words_to_bytes(bytes[1], FE_BYTES, halves[1].word);

    row rows[2];
    fe z;
    row_fill_on_common_z(&rows[0], &z, a);
    entries_times_lambda(&rows[1], &rows[0], ROW_ENTRIES, sizeof(row_slot));

    for (int j = HALF_DIGITS - 1; j >= 0; j--) {
        for (int i = 0; i < 2; i++) {
            row_slot term;
            slots_select(&term, rows[i].slot, ROW_ENTRIES, window_digit(bytes[i], WINDOW_BITS, j));
            if (j == HALF_DIGITS - 1 && i == 0) {
                point_from_entry(r, &term.value);
            } else {
                point_add(r, &term.value, j == 0, THEN_ADD);
            }
        }
        if (j > 0) {
            point_double_times(r, WINDOW_BITS);
        }
    }
    fe_mul(&r->z, &r->z, &z);
}
