/* The sums of group/group.h, and their tables of odd multiples.
 *
 * A point that is used many times gets SUM_PARTS tables, for P, 2^m P, 2^(2m) P and so on, where m = PART_BITS. A
 * scalar is then cut into as many parts, and the sum needs only m doublings. The base point's tables have digits of
 * SUM_BASE_WIDTH bits, and are built on first use. The unit sets those two. */
#pragma once

#include "base/once.h"
#include "group/straus_vartime.h"

#define PART_BITS ((CURVE_SCALAR_BITS + SUM_PARTS - 1) / SUM_PARTS)

_Static_assert(GROUP_SUM_WIDTH <= SUM_BASE_WIDTH, "no table is wider than the base point's");

/* Fills the table for a, which was made for THEN_ADD. No multiple in it is the identity. */
static void multiples_fill(entry *multiples, int width, const point *a);

#ifdef HAS_POINT_CHAINS

static NOINLINE void multiples_fill(entry *multiples, int width, const point *a) {
    chain_link links[ODD_MULTIPLES(SUM_BASE_WIDTH)], step;
    fe z;
    chain_run(links, ODD_MULTIPLES(width), &step, &z, a, ODD_MULTIPLES_FROM_ONE);
    fe_invert_vartime(&z, &z);
    chain_scale(links, ODD_MULTIPLES(width), &z);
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

static inline void group_multiples_vartime(group_multiples *r, const affine *a) {
    point start;
    group_from_affine(&start, a);
    multiples_fill(r->odd, GROUP_SUM_WIDTH, &start);
}

/* Fills the tables of all the parts, end to end. */
static NOINLINE void multiples_fill_parts(entry *tables, int width, const affine *a) {
    point start;
    group_from_affine(&start, a);
    for (int part = 0; part < SUM_PARTS; part++) {
        point_double_times(&start, part == 0 ? 0 : PART_BITS);
        multiples_fill(&tables[part * ODD_MULTIPLES(width)], width, &start);
    }
}

static inline void group_prepare_vartime(group_prepared *r, const affine *a) {
    multiples_fill_parts(r->odd, GROUP_SUM_WIDTH, a);
}

/* These hold only public data. Sums are not in the C library, so only one thread ever comes here. */
static point_sum the_sum;
static entry base_multiples[SUM_PARTS * ODD_MULTIPLES(SUM_BASE_WIDTH)];

static NOINLINE void base_multiples_build(void) {
    affine base;
    group_base(&base);
    multiples_fill_parts(base_multiples, SUM_BASE_WIDTH, &base);
}

/* Adds a term for a point that has tables for its parts. Where other terms need about `doublings` anyway, it skips
 * tables, as fewer and longer parts save additions. */
static NOINLINE void sum_add_parts_vartime(const entry *tables, int width, const scalar *factor, int doublings) {
    int stride = 1;
    while (stride < SUM_PARTS && 3 * stride * PART_BITS < 2 * doublings) {
        stride *= 2;
    }
    for (int part = 0; part < SUM_PARTS; part += stride) {
        const int start = part * PART_BITS;
        const int left = CURVE_SCALAR_BITS - start;
        const int bits = left < stride * PART_BITS ? left : stride * PART_BITS;
        sum_add_term_vartime(&the_sum, &tables[part * ODD_MULTIPLES(width)], width, factor->word, start, bits, false);
    }
}

static inline void sum_add_base_vartime(const scalar *factor, int doublings) {
    static once_state state;
    if (!once_try(&state, base_multiples_build)) {
        __builtin_trap();
    }
    sum_add_parts_vartime(base_multiples, SUM_BASE_WIDTH, factor, doublings);
}

/* Adds a term, whose factor is a size and a sign. Returns the length of the size. */
static inline int sum_add_signed_vartime(const group_multiples *multiples, const uint32_t *size, bool is_negative) {
    const int bits = words_bit_length_vartime(size, SCALAR_WORDS);
    sum_add_term_vartime(&the_sum, multiples->odd, GROUP_SUM_WIDTH, size, 0, bits, is_negative);
    return bits;
}

/* Each returns the most doublings that its terms need. */

static inline int sum_add_terms_vartime(const group_term *terms, size_t count) {
    int longest = 0;
    for (size_t i = 0; i < count; i++) {
        scalar size = terms[i].factor;
        const mask_t is_high = scalar_is_high(&size);
        scalar_negate_if(&size, is_high);
        const int bits = sum_add_signed_vartime(terms[i].multiples, size.word, is_high != 0);
        longest = bits > longest ? bits : longest;
    }
    return longest;
}

#ifdef CURVE_HALF_BITS
/* Halving the doublings is worth a second table only where few terms share them. */
static inline int sum_add_halves_vartime(const group_term *term) {
    static const uint32_t zero[FE_WORDS];
    static group_multiples of_lambda;
    half_scalar halves[2];
    split_scalar(halves, term->factor.word);
    entries_times_lambda(&of_lambda, term->multiples, ODD_MULTIPLES(GROUP_SUM_WIDTH), sizeof(entry));
    for (int i = 0; i < 2; i++) {
        const bool is_negative = halves[i].word[FE_WORDS - 1] >> 31;
        if (is_negative) {
            words_sub(halves[i].word, zero, halves[i].word, FE_WORDS);
        }
        sum_add_signed_vartime(i == 0 ? term->multiples : &of_lambda, halves[i].word, is_negative);
    }
    return CURVE_HALF_BITS;
}
#endif

static NOINLINE void group_sum_vartime(point *r, const scalar *of_base, const group_term *terms, size_t count) {
    sum_init(&the_sum);
#ifdef CURVE_HALF_BITS
    const int longest = count == 1 ? sum_add_halves_vartime(terms) : sum_add_terms_vartime(terms, count);
#else
    const int longest = sum_add_terms_vartime(terms, count);
#endif
    if (of_base) {
        sum_add_base_vartime(of_base, longest);
    }
    sum_evaluate_vartime(r, &the_sum);
}

static inline void group_sum_prepared_vartime(point *r, const scalar *of_base, const group_prepared *a,
                                              const scalar *factor) {
    sum_init(&the_sum);
    sum_add_parts_vartime(a->odd, GROUP_SUM_WIDTH, factor, 0);
    sum_add_base_vartime(of_base, 0);
    sum_evaluate_vartime(r, &the_sum);
}
