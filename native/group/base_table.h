/* Multiples of the curve's base point, from rows that are built on first use. That costs a few multiplications once,
 * and keeps the table out of every download. A unit that includes a large table first moves on to it after many calls.
 *
 * The unit sets BASE_PASSES. Each pass more costs WINDOW_BITS doublings in every multiplication, and shrinks the table.
 */
#pragma once

#ifndef BASE_PASSES
#error "group/base_table.h needs the parameter BASE_PASSES"
#endif
#if defined(LARGE_TABLE_AFTER) && !defined(HAS_LARGE_TABLE)
#error "group/base_table.h needs the unit's large table first"
#endif

#include "base/once.h"
#include "group/windows.h"

#define HAS_BASE_TABLE 1

#define BASE_ROWS ((SCALAR_DIGITS + BASE_PASSES - 1) / BASE_PASSES)

/* Public data. */
static row base_rows[BASE_ROWS];

static NOINLINE void base_rows_build(void) {
    affine base;
    group_base(&base);
    entry_from_affine(&base_rows[0].slot[0].value, &base.x, &base.y);
    row_fill(&base_rows[0]);
    for (int i = 1; i < BASE_ROWS; i++) {
        point next;
        /* The last entry of the row before is already 2^(w - 1) times that row's point. */
        point_from_entry(&next, &base_rows[i - 1].slot[ROW_ENTRIES - 1].value);
        point_double_times(&next, WINDOW_BITS * BASE_PASSES - (WINDOW_BITS - 1));
        slots_from_points(base_rows[i].slot, &next, 1);
        row_fill(&base_rows[i]);
    }
}

static inline void group_mul_base(point *r, const uint8_t *scalar) {
    static once_state state;
#ifdef HAS_LARGE_TABLE
    if (large_table_is_ready()) {
        large_table_multiply(r, scalar);
        return;
    }
#endif
    if (once_try(&state, base_rows_build)) {
        rows_multiply(r, base_rows, BASE_PASSES, scalar);
    } else {
        affine base;
        group_base(&base);
        group_mul(r, &base, scalar);
    }
}
