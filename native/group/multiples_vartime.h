/* Tables of odd multiples of public points, for group/sum_vartime.h.
 *
 * A point that is used many times gets VERIFY_PARTS tables, for P, 2^m P, 2^(2m) P and so on, where m = PART_BITS. A
 * scalar is then cut into as many parts, and the sum needs only m doublings. The base point's tables have digits of
 * VERIFY_BASE_WIDTH bits, and are built on first use. The unit sets those two. */
#pragma once

#ifndef VERIFY_PARTS
#error "group/multiples_vartime.h needs the parameter VERIFY_PARTS"
#endif
#ifndef VERIFY_BASE_WIDTH
#error "group/multiples_vartime.h needs the parameter VERIFY_BASE_WIDTH"
#endif

#include "base/once.h"
#include "group/sum_vartime.h"
#include "group/windows.h"

#define PART_BITS ((CURVE_SCALAR_BITS + VERIFY_PARTS - 1) / VERIFY_PARTS)

/* Fills the table for a, which was made for THEN_ADD. No multiple in it is the identity. */
static void multiples_fill(entry *multiples, int width, const point *a);

#ifdef HAS_POINT_CHAINS

/* No table is wider than the base point's. */
static NOINLINE void multiples_fill(entry *multiples, int width, const point *a) {
    chain_link links[ODD_MULTIPLES(VERIFY_BASE_WIDTH)];
    chain_fill(links, ODD_MULTIPLES(width), a, ODD_MULTIPLES_FROM_ONE);
    for (int i = 0; i < ODD_MULTIPLES(width); i++) {
        entry_from_affine(&multiples[i], &links[i].x, &links[i].y);
    }
}

#else

static NOINLINE void multiples_fill(entry *multiples, int width, const point *a) {
    point multiple = *a;
    entry twice;
    point_double(&multiple, THEN_ADD);
    entry_from_point(&twice, &multiple);
    multiple = *a;
    entry_from_point(&multiples[0], &multiple);
    for (int i = 1; i < ODD_MULTIPLES(width); i++) {
        point_add(&multiple, &twice, false, THEN_ADD);
        entry_from_point(&multiples[i], &multiple);
    }
}

#endif

/* Fills the tables of the first `parts` parts for (x, y), end to end. */
static NOINLINE void multiples_fill_parts(entry *tables, int width, int parts, const fe *x, const fe *y) {
    point start;
    point_from_affine(&start, x, y);
    for (int part = 0; part < parts; part++) {
        point_double_times(&start, part == 0 ? 0 : PART_BITS);
        multiples_fill(&tables[part * ODD_MULTIPLES(width)], width, &start);
    }
}

/* Adds a term for a point that has its VERIFY_PARTS tables. The scalar has CURVE_SCALAR_BITS bits, and only every
 * `stride`th table is used: fewer and longer parts save additions, where other terms need the doublings anyway. */
static NOINLINE void sum_add_parts_vartime(point_sum *sum, const entry *tables, int width, const uint32_t *words,
                                           int stride, bool negate) {
    for (int part = 0; part < VERIFY_PARTS; part += stride) {
        const int start = part * PART_BITS;
        const int bits =
            CURVE_SCALAR_BITS - start < stride * PART_BITS ? CURVE_SCALAR_BITS - start : stride * PART_BITS;
        sum_add_term_vartime(sum, &tables[part * ODD_MULTIPLES(width)], width, words, start, bits, negate);
    }
}

/* The most additions that such a term makes. */
#define SUM_ADDITIONS_FOR_PARTS(width) (VERIFY_PARTS * SUM_ADDITIONS_FOR(PART_BITS + (width), width))

static entry base_multiples[VERIFY_PARTS * ODD_MULTIPLES(VERIFY_BASE_WIDTH)];

static NOINLINE void base_multiples_build(void) {
    fe x, y;
    fe_from_words(&x, CURVE_BASE_X);
    fe_from_words(&y, CURVE_BASE_Y);
    multiples_fill_parts(base_multiples, VERIFY_BASE_WIDTH, VERIFY_PARTS, &x, &y);
}

/* Adds a multiple of the base point. Signatures are not in the C library, so only one thread ever comes here. */
static inline void sum_add_base_vartime(point_sum *sum, const uint32_t *words, int stride) {
    static once_state state;
    if (!once_try(&state, base_multiples_build)) {
        __builtin_trap();
    }
    sum_add_parts_vartime(sum, base_multiples, VERIFY_BASE_WIDTH, words, stride, false);
}
