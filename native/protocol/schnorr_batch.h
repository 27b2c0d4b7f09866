/* Many Schnorr equations at once. Everything here is public.
 *
 * Each error is multiplied by a weight, and they are added up. If that weighted error has small order, all hold. If
 * not, more such sums find the bad ones. The errors of two parts add up to that of the whole, so the second comes free.
 */
#pragma once

#include "protocol/schnorr_equation.h"

#define SIGNATURE_BATCH_MAX 1024

/* A batch is taken in groups of up to this many, each point of which has a table. They share one chain of doublings,
 * which is then a small part of their cost. */
#define SCHNORR_GROUP_MAX 64

/* From this many on, one long sum saves enough to make up for the times that it fails. */
#define SCHNORR_LONG_MIN 384

/* Below this, finding one bad signature would take longer than checking them one by one. */
#define SCHNORR_SHARED_MIN 8

/* A sum with a bad signature passes with a probability of 2^-128. */
#define SCHNORR_WEIGHT_BYTES 16

_Static_assert(SUM_TERMS_MAX >= 2 * SCHNORR_GROUP_MAX, "a sum has two terms for each signature");

typedef struct {
    schnorr_equation equation;
    scalar weight;
} schnorr_item;

/* Neighbouring items of one group, and their tables. */
typedef struct {
    schnorr_item *items;
    const schnorr_tables *tables;
    size_t count;
} schnorr_range;

/* Errors could be made to cancel if their weights were known in advance. So the weights are a hash of the whole batch:
 * of each S, and of each k, which is itself a hash of R, A and the message. That needs no randomness. */
static inline void schnorr_choose_weights(schnorr_item *items, size_t count) {
    uint8_t seed[HASH_BYTES + sizeof(uint32_t)];
    uint8_t digest[HASH_BYTES];
    hash h;
    hash_init(&h);
    for (size_t i = 0; i < count; i++) {
        uint8_t numbers[2 * SCALAR_BYTES];
        scalar_to_bytes(numbers, &items[i].equation.s);
        scalar_to_bytes(&numbers[SCALAR_BYTES], &items[i].equation.k);
        hash_update(&h, numbers, sizeof numbers);
    }
    hash_final(seed, &h);

    for (uint32_t i = 0; i < count; i++) {
        const size_t offset = i * SCHNORR_WEIGHT_BYTES % HASH_BYTES;
        if (offset == 0) {
            words_to_bytes(&seed[HASH_BYTES], sizeof i, &i);
            hash_init(&h);
            hash_update(&h, seed, sizeof seed);
            hash_final(digest, &h);
        }
        words_from_bytes(items[i].weight.word, SCALAR_WORDS, &digest[offset], SCHNORR_WEIGHT_BYTES);
    }
}

/* An equation's share of a weighted error: of_a = weight k, and of_base -= weight S. R takes the weight itself. */
static NOINLINE void schnorr_weigh(scalar *of_a, scalar *of_base, const schnorr_equation *equation,
                                   const scalar *weight) {
    scalar product;
    scalar_mul(of_a, weight, &equation->k);
    scalar_mul(&product, weight, &equation->s);
    scalar_negate(&product, &product);
    scalar_add(of_base, of_base, &product);
}

/* error = the weighted error of the equations that may still hold. With `by_index`, weight i is first multiplied by i.
 */
static NOINLINE void schnorr_range_error_vartime(point *error, const schnorr_range *range, bool by_index) {
    static group_term terms[2 * SCHNORR_GROUP_MAX];
    size_t count = 0;
    scalar of_base = {{0}};
    for (uint32_t i = 0; i < range->count; i++) {
        const schnorr_item *item = &range->items[i];
        if (item->equation.may_hold) {
            group_term *const term = &terms[count];
            term[0] = (group_term){&range->tables[i].r, item->weight};
            if (by_index) {
                scalar_mul(&term[0].factor, &item->weight, &(scalar){{i}});
            }
            term[1].multiples = &range->tables[i].a;
            schnorr_weigh(&term[1].factor, &of_base, &item->equation, &term[0].factor);
            count += 2;
        }
    }
    group_sum_vartime(error, &of_base, terms, count);
}

/* The same weighted error, for any number of items and with no tables. */
static inline void schnorr_long_error_vartime(point *error, const schnorr_item *items, size_t count) {
    scalar of_base = {{0}}, of_a;
    point term;
    group_long_sum_begin();
    for (const schnorr_item *item = items; item < &items[count]; item++) {
        if (item->equation.may_hold) {
            schnorr_weigh(&of_a, &of_base, &item->equation, &item->weight);
            group_from_affine(&term, &item->equation.a);
            group_long_sum_add_vartime(&term, &of_a);
            group_from_affine(&term, &item->equation.r);
            group_long_sum_add_vartime(&term, &item->weight);
        }
    }
    group_long_sum_finish_vartime(error);
    group_sum_vartime(&term, &of_base, NULL, 0);
    group_add_vartime(error, &term);
}

/* r -= a */
static NOINLINE void schnorr_subtract_vartime(point *r, const point *a) {
    point negated = *a;
    group_negate(&negated);
    group_add_vartime(r, &negated);
}

static NOINLINE void schnorr_check_singly_vartime(const schnorr_range *range) {
    for (size_t i = 0; i < range->count; i++) {
        schnorr_equation *equation = &range->items[i].equation;
        equation->may_hold = equation->may_hold && schnorr_holds_vartime(equation, &range->tables[i]);
    }
}

/* Marks the bad equation of a range with this error, and returns true, unless there are several. With weight i
 * multiplied by i, a single bad one at j gives j times the error (Law and Matt, "Finding Invalid Signatures in
 * Pairing-Based Batches"). */
static inline bool schnorr_find_only_bad_vartime(const schnorr_range *range, const point *error) {
    point rest;
    schnorr_range_error_vartime(&rest, range, true);
    for (size_t i = 0; i < range->count; i++) {
        if (group_is_small_order_vartime(&rest)) {
            range->items[i].equation.may_hold = false;
            return true;
        }
        schnorr_subtract_vartime(&rest, error);
    }
    return false;
}

/* Marks the bad equations of a range whose error is not of small order. It halves the range for as long as they lie in
 * one half. Once it knows of three, there may be many, and it checks the rest singly. */
static inline void schnorr_find_bad_vartime(schnorr_range range, point error) {
    while (range.count >= SCHNORR_SHARED_MIN) {
        const size_t middle = range.count / 2;
        const schnorr_range halves[2] = {{range.items, range.tables, middle},
                                         {&range.items[middle], &range.tables[middle], range.count - middle}};
        point errors[2] = {[1] = error};
        schnorr_range_error_vartime(&errors[0], &halves[0], false);
        schnorr_subtract_vartime(&errors[1], &errors[0]);

        const int first_bad = group_is_small_order_vartime(&errors[0]);
        const bool both_are_bad = first_bad == 0 && !group_is_small_order_vartime(&errors[1]);
        if (!schnorr_find_only_bad_vartime(&halves[first_bad], &errors[first_bad])) {
            if (both_are_bad) {
                break;
            }
            range = halves[first_bad];
            error = errors[first_bad];
        } else if (both_are_bad && !schnorr_find_only_bad_vartime(&halves[1], &errors[1])) {
            range = halves[1];
            break;
        } else {
            return;
        }
    }
    schnorr_check_singly_vartime(&range);
}

static NOINLINE schnorr_range schnorr_make_tables_vartime(schnorr_item *items, size_t count) {
    static schnorr_tables tables[SCHNORR_GROUP_MAX];
    for (size_t i = 0; i < count; i++) {
        if (items[i].equation.may_hold) {
            schnorr_tables_vartime(&tables[i], &items[i].equation);
        }
    }
    return (schnorr_range){items, tables, count};
}

/* Leaves `may_hold` set in just the equations that hold. A long sum is tried once, after the first group, if that was
 * good. What is left of its error then tells when the last bad group has passed. */
static inline void schnorr_check_batch_vartime(schnorr_item *items, size_t count) {
    point error, rest;
    bool knows_rest = false;
    if (count >= SCHNORR_SHARED_MIN) {
        schnorr_choose_weights(items, count);
    }
    for (size_t first = 0; first < count; first += SCHNORR_GROUP_MAX) {
        const size_t end = count - first > SCHNORR_GROUP_MAX ? first + SCHNORR_GROUP_MAX : count;
        const schnorr_range group = schnorr_make_tables_vartime(&items[first], end - first);
        if (group.count < SCHNORR_SHARED_MIN) {
            schnorr_check_singly_vartime(&group);
            return;
        }
        schnorr_range_error_vartime(&error, &group, false);
        if (!group_is_small_order_vartime(&error)) {
            schnorr_find_bad_vartime(group, error);
            if (knows_rest) {
                schnorr_subtract_vartime(&rest, &error);
            }
        } else if (first == 0 && count - end >= SCHNORR_LONG_MIN) {
            schnorr_long_error_vartime(&rest, &items[end], count - end);
            knows_rest = true;
        }
        if (knows_rest && group_is_small_order_vartime(&rest)) {
            return;
        }
    }
}
