/* Constant-time scalar multiplication by signed windows, over any formulas that meet curve/point.h.
 * Define WINDOW_BITS, SCALAR_BITS and BASE_ROWS first, and base_point() anywhere.
 *
 * With w = WINDOW_BITS, a scalar is the sum of d_j * 2^(w j), where |d_j| <= 2^(w - 1). A row holds 1 to 2^(w - 1)
 * times a point. Any point has one row, and takes a pass for each digit. The base point has BASE_ROWS rows, spaced so
 * that each pass takes one digit from every row, and so needs few doublings.
 *
 * When can an addition meet r = +-a, in a group of prime order n > 0.6 * 2^SCALAR_BITS? Then r -+ a is a multiple of n.
 * It is a sum of distinct terms +-d_j * 2^(w j), divided by 2^w for each pass that is left. It is not 0, as its lowest
 * digit that is not zero is no multiple of 2^w. For w >= 3 the sum is below 5n in size, and below n without the top
 * digit. So this happens only in the last pass, and only once the top digit has come in. */
#pragma once

#include "base/once.h"
#include "field/invert.h"

#define ROW_ENTRIES (1 << (WINDOW_BITS - 1))
#define SCALAR_DIGITS (SCALAR_BITS / WINDOW_BITS + 1)
#define BASE_PASSES ((SCALAR_DIGITS + BASE_ROWS - 1) / BASE_ROWS)
#define ENTRY_WORDS (sizeof(entry) / sizeof(uint64_t))

_Static_assert(WINDOW_BITS >= 3 && ROW_ENTRIES <= FE_INVERT_MANY_MAX, "unsupported window");

typedef union {
    entry value;
    uint64_t word[ENTRY_WORDS];
} row_slot;

typedef struct {
    row_slot slot[ROW_ENTRIES];
} row;

static void base_point(fe *x, fe *y);

/* The inverses of the denominators of up to FE_INVERT_MANY_MAX points. */
static NOINLINE void points_invert_denominators(fe *inverses, const point *points, size_t count) {
    for (size_t i = 0; i < count; i++) {
        point_denominator(&inverses[i], &points[i]);
    }
    fe_invert_many(inverses, count);
}

/* The points were made for THEN_ADD. On a Weierstrass curve none is the identity. */
static NOINLINE void slots_from_points(row_slot *slots, const point *points, size_t count) {
#if ENTRY_IS_AFFINE
    fe inverses[ROW_ENTRIES];
    points_invert_denominators(inverses, points, count);
    for (size_t i = 0; i < count; i++) {
        fe x;
        fe y;
        point_to_affine(&x, &y, &points[i], &inverses[i]);
        entry_from_affine(&slots[i].value, &x, &y);
    }
#else
    for (size_t i = 0; i < count; i++) {
        entry_from_point(&slots[i].value, &points[i]);
    }
#endif
}

/* Fills a row from its first slot: even multiples by doubling, and odd ones by adding to the one before. */
static NOINLINE void row_fill(row *r) {
    point multiples[ROW_ENTRIES];
    point_from_entry(&multiples[0], &r->slot[0].value);
    for (int k = 2; k <= ROW_ENTRIES; k++) {
        point *multiple = &multiples[k - 1];
        if (k % 2 == 0) {
            *multiple = multiples[k / 2 - 1];
            point_double(multiple, THEN_ADD);
        } else {
            *multiple = multiples[k - 2];
            point_add(multiple, &r->slot[0].value, false, THEN_ADD);
        }
    }
    slots_from_points(&r->slot[1], &multiples[1], ROW_ENTRIES - 1);
}

/* Digit j of a little-endian scalar (Booth's recoding): its window as a signed number, plus the bit below. */
static inline uint64_t scalar_digit(const uint8_t *scalar, int j) {
    uint64_t digit = j > 0 ? bytes_bit(scalar, (size_t)(WINDOW_BITS * j - 1)) : 0;
    for (int i = 0; i < WINDOW_BITS && WINDOW_BITS * j + i < SCALAR_BITS; i++) {
        const uint64_t bit = (uint64_t)bytes_bit(scalar, (size_t)(WINDOW_BITS * j + i)) << i;
        digit += i < WINDOW_BITS - 1 ? bit : 0 - bit;
    }
    return digit;
}

/* r = digit times the row's point. Reads the whole row. */
static NOINLINE void row_select(row_slot *r, const row *table, uint64_t digit) {
    const mask_t negative = mask_if_negative(digit);
    const uint32_t size = (uint32_t)((digit ^ negative) - negative);
    mask_t wanted[ROW_ENTRIES];
    for (uint32_t k = 0; k < ROW_ENTRIES; k++) {
        wanted[k] = mask_if_zero(size ^ (k + 1));
    }

    const mask_t none = mask_if_zero(size);
    entry_set_identity(&r->value);
    for (size_t i = 0; i < ENTRY_WORDS; i++) {
        uint64_t word = r->word[i] & none;
        UNROLLED for (int k = 0; k < ROW_ENTRIES; k++) {
            word |= table->slot[k].word[i] & wanted[k];
        }
        r->word[i] = word;
    }
    entry_negate_if(&r->value, negative);
}

static inline void point_double_times(point *r, int count) {
    for (int i = count; i > 0; i--) {
        point_double(r, i == 1 ? THEN_ADD : THEN_ANYTHING_ELSE);
    }
}

/* r = scalar times the point of rows[0], where row i is of 2^(w * passes * i) times that point. */
static NOINLINE void rows_multiply(point *r, const row *rows, int passes, const uint8_t *scalar) {
    bool has_top_digit = false;
    for (int pass = passes - 1; pass >= 0; pass--) {
        for (int i = 0, j = pass; j < SCALAR_DIGITS; i++, j += passes) {
            row_slot term;
            row_select(&term, &rows[i], scalar_digit(scalar, j));
            has_top_digit |= j == SCALAR_DIGITS - 1;
            if (j == passes - 1) {
                point_from_entry(r, &term.value);
            } else {
                const point_use next = j + passes < SCALAR_DIGITS ? THEN_ADD : THEN_ANYTHING_ELSE;
                point_add(r, &term.value, pass == 0 && has_top_digit, next);
            }
        }
        if (pass > 0) {
            point_double_times(r, WINDOW_BITS);
        }
    }
}

/* r = scalar * (x, y). Only the low SCALAR_BITS bits of the little-endian scalar are read. */
static NOINLINE void point_multiply(point *r, const fe *x, const fe *y, const uint8_t *scalar) {
    row multiples;
    entry_from_affine(&multiples.slot[0].value, x, y);
    row_fill(&multiples);
    rows_multiply(r, &multiples, SCALAR_DIGITS, scalar);
}

/* Public data. Building it on first use costs a few multiplications, and keeps it out of every download. */
static row base_rows[BASE_ROWS];

static NOINLINE void base_rows_build(void) {
    fe x;
    fe y;
    base_point(&x, &y);
    entry_from_affine(&base_rows[0].slot[0].value, &x, &y);
    row_fill(&base_rows[0]);
    for (int i = 1; i < BASE_ROWS; i++) {
        point next;
        point_from_entry(&next, &base_rows[i - 1].slot[ROW_ENTRIES - 1].value);
        point_double_times(&next, WINDOW_BITS * BASE_PASSES - (WINDOW_BITS - 1));
        slots_from_points(base_rows[i].slot, &next, 1);
        row_fill(&base_rows[i]);
    }
}

/* r = scalar times the base point. */
static inline void point_multiply_base(point *r, const uint8_t *scalar) {
    static once_state state;
    if (once_try(&state, base_rows_build)) {
        rows_multiply(r, base_rows, BASE_PASSES, scalar);
    } else {
        fe x;
        fe y;
        base_point(&x, &y);
        point_multiply(r, &x, &y, scalar);
    }
}
