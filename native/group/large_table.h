/* A second table for the base point, for programs that make many keys or signatures. It has wider windows and a row for
 * every digit, so a multiplication is one addition for each digit, and no doubling. This is group/windows.h with one
 * pass.
 *
 * It is built after LARGE_TABLE_AFTER multiplications. The unit sets that to about the number in which the table saves
 * what it costs. So a short program never pays for it, and no program loses more than that cost.
 *
 * The unit also sets LARGE_WINDOW_BITS, and includes a layout: group/large_table_rows.h, or one that suits its formulas
 * better. The layout includes this, and defines the two functions declared here. */
#pragma once

#ifndef LARGE_WINDOW_BITS
#error "group/large_table.h needs the parameter LARGE_WINDOW_BITS"
#endif
#ifndef LARGE_TABLE_AFTER
#error "group/large_table.h needs the parameter LARGE_TABLE_AFTER"
#endif
#ifdef HAS_BASE_TABLE
#error "group/large_table.h needs to come before group/base_table.h"
#endif

#include "base/once.h"
#include "group/windows.h"

#define HAS_LARGE_TABLE 1

#define LARGE_DIGITS (CURVE_SCALAR_BITS / LARGE_WINDOW_BITS + 1)
#define LARGE_ROW_ENTRIES (1 << (LARGE_WINDOW_BITS - 1))

_Static_assert(LARGE_ROW_ENTRIES % FE_INVERT_MANY_MAX == 0 && LARGE_WINDOW_BITS <= 8,
               "a row is built in whole inversions, and a window spans two bytes");

/* Keeps (x, y), which is index + 1 times the point of that digit's row. */
static void large_table_store(int digit, int index, const fe *x, const fe *y);

/* r = scalar times the base point, once the table is ready. The scalar is as for rows_multiply. */
static void large_table_multiply(point *r, const uint8_t *scalar);

static NOINLINE void large_table_build(void) {
    row_slot step;
    affine plain[FE_INVERT_MANY_MAX];
    group_base(plain);
    entry_from_affine(&step.value, &plain->x, &plain->y);
    for (int digit = 0; digit < LARGE_DIGITS; digit++) {
        point multiples[FE_INVERT_MANY_MAX];
        point *const last = &multiples[FE_INVERT_MANY_MAX - 1];
        point next;
        point_from_entry(&next, &step.value);
        for (int first = 0; first < LARGE_ROW_ENTRIES; first += FE_INVERT_MANY_MAX) {
            for (int i = 0; i < FE_INVERT_MANY_MAX; i++) {
                multiples[i] = next;
                point_add(&next, &step.value, first + i == 0, THEN_ADD);
            }
            group_to_affine(plain, multiples, FE_INVERT_MANY_MAX);
            for (int i = 0; i < FE_INVERT_MANY_MAX; i++) {
                large_table_store(digit, first + i, &plain[i].x, &plain[i].y);
            }
        }
        /* The next row's point is twice the last entry of this one. */
        point_double(last, THEN_ADD);
        slots_from_points(&step, last, 1);
    }
}

/* Call once for each multiplication. The answer depends only on how many there have been. */
static inline bool large_table_is_ready(void) {
    static int calls;
    static once_state state;
    return calls_have_reached(&calls, LARGE_TABLE_AFTER) && once_try(&state, large_table_build);
}
