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

#include "field/invert.h"

#define ROW_ENTRIES (1 << (WINDOW_BITS - 1))
#define ENTRY_WORDS (sizeof(entry) / sizeof(uint64_t))

_Static_assert(ROW_ENTRIES <= FE_INVERT_MANY_MAX, "the entries of a row share an inversion");

typedef union {
    entry value;
    uint64_t word[ENTRY_WORDS];
} row_slot;

typedef struct {
    row_slot slot[ROW_ENTRIES];
} row;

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
