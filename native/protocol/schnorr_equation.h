/* The equation of a Schnorr signature, such as Ed25519's, for one signature and for many. Everything here is public.
 *
 * It holds if R + [k]A - [S]B, its error, has small order. A point's component of small order so never matters. Scalars
 * may be taken modulo the prime order, equations may be scaled and added up, and every way of checking gives the same
 * answer. */
#pragma once

#include "protocol/signature.h"
#include "scalar/short_vartime.h"

/* The most signatures that are verified together. They share one chain of doublings, which is then a small part of
 * their cost, so more would only take memory. */
#define SIGNATURE_BATCH_MAX 64

/* Below this, a batch with one bad signature would take longer than its signatures one by one. */
#define SCHNORR_BATCH_MIN 8

/* A batch with a bad signature passes with a probability of 2^-128 for each try. */
#define SCHNORR_WEIGHT_BYTES 16

_Static_assert(SUM_TERMS_MAX >= 2 * SIGNATURE_BATCH_MAX, "a batch has two terms for each signature");

/* One signature, decoded. */
typedef struct {
    /* Whether it got that far. */
    bool is_well_formed;
    scalar s, k;
    group_multiples a, r;
} schnorr_equation;

typedef struct {
    schnorr_equation equations[SIGNATURE_BATCH_MAX];
    scalar weights[SIGNATURE_BATCH_MAX];
    group_term terms[2 * SIGNATURE_BATCH_MAX];
} schnorr_batch;

static inline void schnorr_set_points_vartime(schnorr_equation *equation, const affine *a, const affine *r) {
    group_multiples_vartime(&equation->a, a);
    group_multiples_vartime(&equation->r, r);
    equation->is_well_formed = true;
}

/* With k = u / v for short u and v, the error times v is [v]R + [u]A - [vS]B, in half of the doublings. */
static NOINLINE bool schnorr_holds_vartime(const schnorr_equation *equation) {
    group_term terms[2] = {{.multiples = &equation->a}, {.multiples = &equation->r}};
    scalar *const u = &terms[0].factor, *const v = &terms[1].factor;
    scalar of_base;
    point error;
    scalar_to_fraction_vartime(u, v, &equation->k);
    scalar_mul(&of_base, v, &equation->s);
    scalar_negate(&of_base, &of_base);
    group_sum_vartime(&error, &of_base, terms, 2);
    return group_is_small_order_vartime(&error);
}

/* Errors could be made to cancel if their weights were known in advance. So the weights are a hash of the whole batch:
 * of each S, and of each k, which is itself a hash of R, A and the message. That needs no randomness. */
static inline void schnorr_choose_weights(schnorr_batch *batch, size_t count) {
    uint8_t seed[HASH_BYTES + 1];
    uint8_t digest[HASH_BYTES];
    hash h;
    hash_init(&h);
    for (size_t i = 0; i < count; i++) {
        uint8_t numbers[2 * SCALAR_BYTES];
        scalar_to_bytes(numbers, &batch->equations[i].s);
        scalar_to_bytes(&numbers[SCALAR_BYTES], &batch->equations[i].k);
        hash_update(&h, numbers, sizeof numbers);
    }
    hash_final(seed, &h);

    for (size_t i = 0; i < count; i++) {
        const size_t offset = i * SCHNORR_WEIGHT_BYTES % HASH_BYTES;
        if (offset == 0) {
            seed[HASH_BYTES] = (uint8_t)i;
            hash_init(&h);
            hash_update(&h, seed, sizeof seed);
            hash_final(digest, &h);
        }
        words_from_bytes(batch->weights[i].word, SCALAR_WORDS, &digest[offset], SCHNORR_WEIGHT_BYTES);
    }
}

/* error = the sum of the errors of the well-formed equations, each times its weight. */
static NOINLINE void schnorr_weighted_error_vartime(point *error, schnorr_batch *batch, size_t count) {
    scalar of_base = {{0}};
    size_t terms = 0;
    for (size_t i = 0; i < count; i++) {
        const schnorr_equation *equation = &batch->equations[i];
        if (equation->is_well_formed) {
            scalar product;
            scalar_mul(&product, &batch->weights[i], &equation->s);
            scalar_add(&of_base, &of_base, &product);
            scalar_mul(&product, &batch->weights[i], &equation->k);
            batch->terms[terms++] = (group_term){&equation->a, product};
            batch->terms[terms++] = (group_term){&equation->r, batch->weights[i]};
        }
    }
    scalar_negate(&of_base, &of_base);
    group_sum_vartime(error, &of_base, batch->terms, terms);
}

/* Given the weighted error of a batch that failed, returns the index of its one bad equation, or `count` if there are
 * several. With weight i multiplied by i, a single bad one at j gives j times the first error (Law and Matt, "Finding
 * Invalid Signatures in Pairing-Based Batches"). */
static inline size_t schnorr_find_only_error_vartime(const point *error, schnorr_batch *batch, size_t count) {
    for (size_t i = 0; i < count; i++) {
        scalar_mul(&batch->weights[i], &batch->weights[i], &(scalar){{(uint32_t)i}});
    }
    point rest;
    schnorr_weighted_error_vartime(&rest, batch, count);
    group_negate(&rest);

    size_t index = 0;
    for (; index < count && !group_is_small_order_vartime(&rest); index++) {
        group_add(&rest, error);
    }
    return index;
}

/* answers[i] = whether equation i is well formed and holds. */
static inline void schnorr_check_batch_vartime(uint8_t *answers, schnorr_batch *batch, size_t count) {
    size_t well_formed = 0;
    for (size_t i = 0; i < count; i++) {
        answers[i] = batch->equations[i].is_well_formed;
        well_formed += answers[i];
    }

    if (well_formed >= SCHNORR_BATCH_MIN) {
        point error;
        schnorr_choose_weights(batch, count);
        schnorr_weighted_error_vartime(&error, batch, count);
        if (group_is_small_order_vartime(&error)) {
            return;
        }
        const size_t bad = schnorr_find_only_error_vartime(&error, batch, count);
        if (bad < count) {
            answers[bad] = false;
            return;
        }
    }
    for (size_t i = 0; i < count; i++) {
        answers[i] = answers[i] && schnorr_holds_vartime(&batch->equations[i]);
    }
}
