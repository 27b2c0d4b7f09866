/* Two multiplications in step, for formulas that double two points faster than one after the other. */
#pragma once

#ifndef HAS_DOUBLE_BOTH
#error "group/windows_both.h needs formulas for two points first"
#endif

#include "group/windows.h"

/* r[i] = scalars[i] * a[i] for i = 0 and 1, as group_mul makes each. */
static NOINLINE void group_mul_both(point r[2], const affine a[2], const uint8_t *const scalars[2]) {
    row multiples[2];
    for (int i = 0; i < 2; i++) {
        entry_from_affine(&multiples[i].slot[0].value, &a[i].x, &a[i].y);
        row_fill(&multiples[i]);
    }
    for (int j = SCALAR_DIGITS - 1; j >= 0; j--) {
        for (int i = 0; i < 2; i++) {
            row_slot term;
            slots_select(&term, multiples[i].slot, ROW_ENTRIES, window_digit(scalars[i], WINDOW_BITS, j));
            if (j == SCALAR_DIGITS - 1) {
                point_from_entry(&r[i], &term.value);
            } else {
                point_add(&r[i], &term.value, j == 0, j == 0 ? THEN_ADD : THEN_ANYTHING_ELSE);
            }
        }
        if (j > 0) {
            points_double_both(r, WINDOW_BITS);
        }
    }
}
