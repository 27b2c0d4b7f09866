/* Sums of multiples of public points by public scalars, in variable time. This is Straus's method: all the terms share
 * one run of doublings.
 *
 * Each scalar is cut into odd signed digits with runs of zeros between them, its "width-w non-adjacent form". A digit
 * is below 2^(w - 1) in size, and on average there is one in w + 1 bits. A digit becomes one addition, which is put on
 * a list for its bit. The doublings then walk down those lists. */
#pragma once

#ifndef GROUP_SUM_WIDTH
#error "group/straus_vartime.h needs group/group.h to include it"
#endif

#include "group/rows.h"

/* The points P, 3P, 5P and so on that digits of this width need. */
#define ODD_MULTIPLES(width) (1 << ((width) - 2))

/* The most digits in a scalar: two are at least a width apart, and the last may lie just above the top bit. */
#define SUM_ADDITIONS_FOR(bits, width) ((bits) / (width) + 1)

/* Room for the unit's terms, and for the base point's. Cutting a scalar into parts may add a digit for each. */
#define SUM_ADDITIONS_MAX ((SUM_TERMS_MAX + 1) * SUM_ADDITIONS_FOR(CURVE_SCALAR_BITS, GROUP_SUM_WIDTH) + 2 * SUM_PARTS)

typedef struct {
    const entry *addend;
    /* One more than the index of the next addition on the same list, or 0 after the last. */
    uint16_t next;
} sum_addition;

typedef struct {
    size_t count;
    /* For each bit, the first of its additions and of its subtractions, numbered as `next` is. */
    uint16_t first[CURVE_SCALAR_BITS + 1][2];
    sum_addition additions[SUM_ADDITIONS_MAX];
} point_sum;

_Static_assert(SUM_ADDITIONS_MAX <= UINT16_MAX, "additions are numbered in 16 bits");

static inline void sum_init(point_sum *sum) {
    sum->count = 0;
    __builtin_memset(sum->first, 0, sizeof sum->first);
}

/* Adds the term mP, or -mP if `negate` is set. m is the number in the `bits` bits of `words` from bit `start` up, and
 * `multiples` has ODD_MULTIPLES(width) entries for P. It must last as long as the sum. */
static NOINLINE void sum_add_term_vartime(point_sum *sum, const entry *multiples, int width, const uint32_t *words,
                                          int start, int bits, bool negate) {
    const int word_count = (start + bits + 31) >> 5;
    uint32_t carry = 0;
    for (int bit = 0; bit < bits || carry != 0;) {
        const int left = bits - bit;
        uint32_t window = left > 0 ? words_window(words, word_count, start + bit) : 0;
        window &= left > 0 && left < 32 ? (1U << left) - 1 : UINT32_MAX;

        /* Bits that equal the carry give zero digits, and pass it on. The bit above the limit stops the count. */
        const int zeros = __builtin_ctz((window ^ (0 - carry)) | 1U << 16);
        bit += zeros;
        if (zeros == 16) {
            continue;
        }

        const uint32_t odd = (window >> zeros & ((1U << width) - 1)) + carry;
        carry = odd >> (width - 1);
        const uint32_t size = carry ? (1U << width) - odd : odd;
        if (sum->count == SUM_ADDITIONS_MAX) {
            __builtin_trap();
        }
        uint16_t *const list = &sum->first[bit][negate ^ carry];
        sum->additions[sum->count++] = (sum_addition){&multiples[size / 2], *list};
        *list = (uint16_t)sum->count;
        bit += width;
    }
}

/* r = the sum, ready for an addition. To subtract, it negates r and adds. r stays negated for as long as that suits, so
 * a bit costs one negation at most, however many terms there are. */
static NOINLINE void sum_evaluate_vartime(point *r, const point_sum *sum) {
    bool is_negated = false;
    /* The bit of the last addition, or 0 before the first. */
    int reached = 0;
    group_set_identity(r);
    for (int bit = CURVE_SCALAR_BITS; bit >= 0; bit--) {
        size_t next = sum->first[bit][is_negated];
        size_t opposite = sum->first[bit][!is_negated];
        if (reached > 0 && ((next | opposite) != 0 || bit == 0)) {
            point_double_times(r, reached - bit);
        }
        while ((next | opposite) != 0) {
            if (next == 0) {
                group_negate(r);
                is_negated = !is_negated;
                next = opposite;
                opposite = 0;
            }
            const sum_addition *addition = &sum->additions[next - 1];
            next = addition->next;
            point_add_vartime(r, addition->addend, (next | opposite) != 0 || bit == 0 ? THEN_ADD : THEN_ANYTHING_ELSE);
            reached = bit;
        }
    }
    if (is_negated) {
        group_negate(r);
    }
}
