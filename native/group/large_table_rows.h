/* The large table as rows of ordinary entries, for any formulas. */
#pragma once

#include "group/large_table.h"

/* Public data. */
static row_slot large_table[LARGE_DIGITS][LARGE_ROW_ENTRIES];

static inline void large_table_store(int digit, int index, const fe *x, const fe *y) {
    entry_from_affine(&large_table[digit][index].value, x, y);
}

static NOINLINE void large_table_multiply(point *r, const uint8_t *scalar) {
    for (int j = 0; j < LARGE_DIGITS; j++) {
        row_slot term;
        slots_select(&term, large_table[j], LARGE_ROW_ENTRIES, window_digit(scalar, LARGE_WINDOW_BITS, j));
        if (j == 0) {
            point_from_entry(r, &term.value);
        } else {
            point_add(r, &term.value, j == LARGE_DIGITS - 1, THEN_ADD);
        }
    }
}
