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

_Static_assert(ROW_ENTRIES <= FE_INVERT_MANY_MAX, "the entries of a row share an inversion");

/* The widest piece of an entry that one instruction can mask, and how many such fit the registers beside the mask. */
#if defined(__wasm_simd128__) || defined(__SSE2__) || defined(__ARM_NEON)
typedef uint64_t row_slice __attribute__((vector_size(16), aligned(8)));
#define ROW_SLICES_AT_ONCE 13
#else
typedef uint64_t row_slice;
#define ROW_SLICES_AT_ONCE 7
#endif

#define ENTRY_SLICES ((sizeof(entry) + sizeof(row_slice) - 1) / sizeof(row_slice))

typedef union {
    entry value;
    row_slice slice[ENTRY_SLICES];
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

#ifdef HAS_POINT_CHAINS

/* Fills a row from its first slot. */
static NOINLINE void row_fill(row *r) {
    point first;
    chain_link links[ROW_ENTRIES - 1];
    point_from_entry(&first, &r->slot[0].value);
    chain_fill(links, ROW_ENTRIES - 1, &first, EVERY_MULTIPLE_FROM_TWO);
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

/* Slices `first` to `last` - 1 of r become those of entry size - 1, unless size is 0. */
static ALWAYS_INLINE void row_scan(row_slot *r, const row *table, uint64_t size, size_t first, size_t last) {
    const uint64_t zero = opaque_zero();
    const mask_t none = mask_if_negative_with(size - 1, zero);
    row_slice found[ROW_SLICES_AT_ONCE];
    UNROLLED for (size_t i = first; i < last; i++) {
        found[i - first] = r->slice[i] & none;
    }
    for (uint64_t k = 0; k < ROW_ENTRIES; k++) {
        const mask_t wanted = mask_if_negative_with((size ^ (k + 1)) - 1, zero);
        UNROLLED for (size_t i = first; i < last; i++) {
            found[i - first] |= table->slot[k].slice[i] & wanted;
        }
    }
    UNROLLED for (size_t i = first; i < last; i++) {
        r->slice[i] = found[i - first];
    }
}

/* r = digit times the row's point, for a digit in two's complement. Reads the whole row. */
static NOINLINE void row_select(row_slot *r, const row *table, uint64_t digit) {
    const mask_t negative = mask_if_negative(digit);
    const uint64_t size = (digit ^ negative) - negative;
    r->slice[ENTRY_SLICES - 1] = (row_slice){0};
    entry_set_identity(&r->value);
    UNROLLED for (size_t first = 0; first < ENTRY_SLICES; first += ROW_SLICES_AT_ONCE) {
        row_scan(r, table, size, first,
                 first + ROW_SLICES_AT_ONCE < ENTRY_SLICES ? first + ROW_SLICES_AT_ONCE : ENTRY_SLICES);
    }
    entry_negate_if(&r->value, negative);
}
