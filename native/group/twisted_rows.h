/* The rows of the large table on a twisted Edwards curve with a = -1. Its entries have Z = 1, which saves a product in
 * each addition and a quarter of each scan. */
#pragma once

#ifndef CURVE_EDWARDS_A
#error "group/twisted_rows.h needs the constants of an Edwards curve first"
#endif

#include "group/large_table.h"

_Static_assert(CURVE_EDWARDS_A == -1, "these entries are for a = -1");

/* y + x, y - x and 2dxy, with magnitudes of at most 2. Its negative exchanges the first two, and negates the third. */
typedef struct {
    fe sum, difference, twice_dt;
} affine_entry;

typedef union {
    affine_entry value;
    scan_slice slice[SCAN_SLICES(affine_entry)];
} affine_slot;

/* Public data. */
static affine_slot large_table[LARGE_DIGITS][LARGE_ROW_ENTRIES];

static inline void large_table_store(int digit, int index, const fe *x, const fe *y) {
    affine_entry *const r = &large_table[digit][index].value;
    fe_add(&r->sum, y, x);
    fe_sub(&r->difference, y, x);
    fe_from_words(&r->twice_dt, CURVE_D);
    fe_mul(&r->twice_dt, &r->twice_dt, x);
    fe_add(&r->twice_dt, &r->twice_dt, &r->twice_dt);
    fe_mul(&r->twice_dt, &r->twice_dt, y);
}

/* r = the entry for the size of the scalar's digit j. Returns whether that digit is negative. Reads the whole row. */
static NOINLINE mask_t large_table_select(affine_slot *r, const uint8_t *scalar, int j) {
    const uint64_t digit = window_digit(scalar, LARGE_WINDOW_BITS, j);
    const mask_t negative = mask_if_negative(digit);
    r->slice[SCAN_SLICES(affine_entry) - 1] = (scan_slice){0};
    fe_set_bit(&r->value.sum, 1);
    fe_set_bit(&r->value.difference, 1);
    fe_set_bit(&r->value.twice_dt, 0);
    scan_table(r->slice, large_table[j], SCAN_SLICES(affine_entry), LARGE_ROW_ENTRIES, (digit ^ negative) - negative);
    return negative;
}
