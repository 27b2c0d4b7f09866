/* Constant-time scalar multiplication by signed windows.
 *
 * With w = WINDOW_BITS, write the scalar as k = d_0 + d_1 2^w + d_2 2^(2w) + ..., where |d_j| <= 2^(w - 1). Given one
 * row, for P, Horner's rule makes one pass for each digit, from the top:
 *
 *     kP = d_0 P + 2^w (d_1 P + 2^w (d_2 P + ...))
 *
 * More rows save doublings, as in Lim and Lee's comb. Let there be n passes, and let row i be for P_i = 2^(w n i) P.
 * Then a pass takes one digit from every row, and only (n - 1) w doublings are left:
 *
 *     kP = (d_0 P_0 + d_n P_1 + ...) + 2^w ((d_1 P_0 + d_(n+1) P_1 + ...) + 2^w (...))
 *
 * Jacobian addition fails for equal or opposite points, and mending that costs a doubling. So when can the sum so far,
 * r, meet a term a = +-r? Let the group have a prime order above 0.6 * 2^B, where B = CURVE_SCALAR_BITS, and let w
 * >= 3.
 *
 *   - r -+ a is mP, where m is a sum of some of the terms +-d_j 2^(w j), divided by 2^w for each pass still to come.
 *     The points coincide only if the order divides m.
 *   - m is not 0, because its lowest digit that is not zero is too small to be a multiple of 2^w.
 *   - The terms below the top one add up to less than 4/7 of 2^B, which is less than the order. The top term is at most
 *     2^B, so with it the sum is still less than the order once it is divided by 2^w.
 *
 * That leaves the last pass, and only after the top digit has come in. */
#pragma once

#include "group/rows.h"

/* The top digit takes the carry out of the one below. */
#define SCALAR_DIGITS (CURVE_SCALAR_BITS / WINDOW_BITS + 1)

_Static_assert(WINDOW_BITS >= 3 && WINDOW_BITS <= 8,
               "the argument above needs three bits, and a window spans two bytes");

/* Digit j of a little-endian scalar, by Booth's recoding: its window of `width` bits as a signed number, plus the bit
 * below. */
static inline uint64_t window_digit(const uint8_t *scalar, int width, int j) {
    const int below = width * j - 1;
    const int count = below + width < CURVE_SCALAR_BITS ? width + 1 : CURVE_SCALAR_BITS - below;
    uint32_t bits = (uint32_t)scalar[0] << 1;
    if (j > 0) {
        /* The last bit may lie in the same byte as the first, and is then read twice. */
        bits = (scalar[below >> 3] | (uint32_t)scalar[(below + count - 1) >> 3] << 8) >> (below & 7);
    }
    bits &= (1U << count) - 1;
    return (uint64_t)((bits + 1) >> 1) - (bits & 1U << width);
}

/* r = scalar times the point of rows[0], in that many passes. Only the low CURVE_SCALAR_BITS bits of the little-endian
 * scalar are read. Constant time in the scalar. */
static NOINLINE void rows_multiply(point *r, const row *rows, int passes, const uint8_t *scalar) {
    bool is_first_term = true;
    bool has_top_digit = false;
    for (int pass = passes - 1; pass >= 0; pass--) {
        for (int i = 0, j = pass; j < SCALAR_DIGITS; i++, j += passes) {
            row_slot term;
            slots_select(&term, rows[i].slot, ROW_ENTRIES, window_digit(scalar, WINDOW_BITS, j));
            has_top_digit |= j == SCALAR_DIGITS - 1;
            if (is_first_term) {
                point_from_entry(r, &term.value);
            } else {
                const point_use next = j + passes < SCALAR_DIGITS || pass == 0 ? THEN_ADD : THEN_ANYTHING_ELSE;
                point_add(r, &term.value, pass == 0 && has_top_digit, next);
            }
            is_first_term = false;
        }
        if (pass > 0) {
            point_double_times(r, WINDOW_BITS);
        }
    }
}

#ifdef CURVE_HALF_BITS

/* group/windows_split.h has it. */
static void group_mul(point *r, const affine *a, const uint8_t *scalar);

#else

static NOINLINE void group_mul(point *r, const affine *a, const uint8_t *scalar) {
    row multiples;
    entry_from_affine(&multiples.slot[0].value, &a->x, &a->y);
    row_fill(&multiples);
    rows_multiply(r, &multiples, SCALAR_DIGITS, scalar);
}

#endif
