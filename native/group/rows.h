/* Rows: tables of the first multiples of a point, from which a secret digit chooses without a trace.
 *
 * The unit sets WINDOW_BITS, w for short. A row holds 1 to 2^(w - 1) times its point, and serves the digits from
 * -2^(w - 1) to 2^(w - 1). */
#pragma once

#ifndef HAS_FIELD_INVERSE
#error "group/rows.h needs an inversion first"
#endif
#ifndef HAS_POINT_FORMULAS
#error "group/rows.h needs point formulas first"
#endif
#ifndef WINDOW_BITS
#error "group/rows.h needs the parameter WINDOW_BITS"
#endif

#include "base/scan.h"
#include "field/invert.h"

#define ROW_ENTRIES (1 << (WINDOW_BITS - 1))

_Static_assert(ROW_ENTRIES <= FE_INVERT_MANY_MAX, "the entries of a row share an inversion");

typedef union {
    entry value;
    scan_slice slice[SCAN_SLICES(entry)];
} row_slot;

typedef struct {
    row_slot slot[ROW_ENTRIES];
} row;

static NOINLINE void group_to_affine(affine *r, const point *points, size_t count) {
    fe inverses[FE_INVERT_MANY_MAX];
    for (size_t i = 0; i < count; i++) {
        point_denominator(&inverses[i], &points[i]);
    }
    fe_invert_many(inverses, count);
    for (size_t i = 0; i < count; i++) {
        point_to_affine(&r[i].x, &r[i].y, &points[i], &inverses[i]);
    }
}

/* The points were made for THEN_ADD. On a Weierstrass curve none is the identity. */
static NOINLINE void slots_from_points(row_slot *slots, const point *points, size_t count) {
#if ENTRY_IS_AFFINE
    affine plain[ROW_ENTRIES];
    group_to_affine(plain, points, count);
    for (size_t i = 0; i < count; i++) {
        entry_from_affine(&slots[i].value, &plain[i].x, &plain[i].y);
    }
#else
    for (size_t i = 0; i < count; i++) {
        entry_from_point(&slots[i].value, &points[i]);
    }
#endif
}

#ifdef HAS_POINT_CHAINS

/* Fills a row from its first slot. */
static NOINLINE void row_fill(row *r) {
    point first;
    chain_link links[ROW_ENTRIES - 1], step;
    fe z;
    point_from_entry(&first, &r->slot[0].value);
    chain_run(links, ROW_ENTRIES - 1, &step, &z, &first, EVERY_MULTIPLE_FROM_TWO);
    fe_invert(&z, &z);
    chain_scale(links, ROW_ENTRIES - 1, &z);
    for (int i = 1; i < ROW_ENTRIES; i++) {
        entry_from_affine(&r->slot[i].value, &links[i - 1].x, &links[i - 1].y);
    }
}

#else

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

#endif

/* r = digit times a point, from `count` slots with its first multiples. The digit is in two's complement. Reads them
 * all. */
static NOINLINE void slots_select(row_slot *r, const row_slot *slots, size_t count, uint64_t digit) {
    const mask_t negative = mask_if_negative(digit);
    r->slice[SCAN_SLICES(entry) - 1] = (scan_slice){0};
    entry_set_identity(&r->value);
    scan_table(r->slice, slots, SCAN_SLICES(entry), count, (digit ^ negative) - negative);
    entry_negate_if(&r->value, negative);
}
