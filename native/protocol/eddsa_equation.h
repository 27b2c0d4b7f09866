/* Ed25519's equation, [8][S]B = [8]R + [8][k]A, for one signature and for many. Everything here is public.
 *
 * With the factor 8, a point's component of small order never matters. So scalars may be taken modulo the prime order
 * L, equations may be scaled and added up, and every way of checking gives the same answer. */
#pragma once

#ifndef HAS_EDWARDS_FORMULAS
#error "protocol/eddsa_equation.h needs the formulas of an Edwards curve first"
#endif

#include "group/edwards_bytes.h"
#include "group/multiples_vartime.h"
#include "hash/sha2.h"
#include "protocol/batch_size.h"
#include "scalar/short_vartime.h"

/* For a point that is used once, 8 entries make the fewest additions in all, whether its scalar is long or short. */
#define EDDSA_WIDTH 5

/* One signature, decoded. */
typedef struct {
    /* Whether it got that far. */
    bool is_sound;
    scalar s, k;
    entry a_multiples[ODD_MULTIPLES(EDDSA_WIDTH)];
    entry r_multiples[ODD_MULTIPLES(EDDSA_WIDTH)];
} eddsa_claim;

#define EDDSA_TERM_ADDITIONS SUM_ADDITIONS_FOR(CURVE_SCALAR_BITS, EDDSA_WIDTH)
#define EDDSA_BASE_ADDITIONS SUM_ADDITIONS_FOR_PARTS(VERIFY_BASE_WIDTH)

/* Whether 8 (x, y) is the identity, for x and y of magnitude 1 at any common scale. Points of order 1 and 2 have x = 0,
 * those of order 4 have y = 0, and those of order 8 have x^2 + y^2 = 0. */
static NOINLINE bool eddsa_is_small_order_vartime(const fe *x, const fe *y) {
    fe xx, yy, xy;
    fe_sqr2(&xx, x, &yy, y);
    fe_mul(&xy, x, y);
    fe_add(&xx, &xx, &yy);
    fe_mul(&xy, &xy, &xx);
    return fe_is_zero(&xy) != 0;
}

static NOINLINE bool eddsa_vanishes_vartime(const point *a) {
    fe x, y, z;
    point_coordinates(&x, &y, &z, a);
    return eddsa_is_small_order_vartime(&x, &y);
}

/* Adds the term -mP, by way of -m if that is the shorter. */
static NOINLINE void eddsa_subtract_term_vartime(point_sum *sum, const entry *multiples, const scalar *m) {
    scalar size = *m;
    const mask_t is_high = scalar_is_high(m);
    scalar_negate_if(&size, is_high);
    sum_add_term_vartime(sum, multiples, EDDSA_WIDTH, size.word, 0, short_bit_length_vartime(size.word), !is_high);
}

/* With k = u / v for short u and v, the equation times v is [vS]B - [v]R - [u]A = 0, in half of the doublings. */
static NOINLINE bool eddsa_holds_vartime(const eddsa_claim *claim) {
    scalar u, v, vs;
    scalar_to_fraction_vartime(&u, &v, &claim->k);
    scalar_mul(&vs, &v, &claim->s);

    sum_addition additions[2 * EDDSA_TERM_ADDITIONS + EDDSA_BASE_ADDITIONS];
    point_sum sum;
    point error;
    sum_init(&sum, additions, sizeof additions / sizeof additions[0]);
    sum_add_base_vartime(&sum, vs.word, VERIFY_PARTS / 2);
    eddsa_subtract_term_vartime(&sum, claim->r_multiples, &v);
    eddsa_subtract_term_vartime(&sum, claim->a_multiples, &u);
    sum_evaluate_vartime(&error, &sum);
    return eddsa_vanishes_vartime(&error);
}

/* A batch with a bad signature passes with a probability of 2^-128 for each try. */
#define EDDSA_WEIGHT_BYTES 16

/* Below this, a batch with one bad signature would take longer than its signatures one by one. */
#define EDDSA_BATCH_MIN 8

typedef struct {
    eddsa_claim claims[SIGNATURE_BATCH_MAX];
    scalar weights[SIGNATURE_BATCH_MAX];
    sum_addition additions[SIGNATURE_BATCH_MAX * 2 * EDDSA_TERM_ADDITIONS + EDDSA_BASE_ADDITIONS];
} signature_batch;

/* Errors could be made to cancel if their weights were known in advance. So the weights are a hash of the whole batch:
 * of each S, and of each k, which is itself a hash of R, A and the message. That needs no randomness. */
static inline void eddsa_choose_weights(signature_batch *batch, size_t count) {
    uint8_t seed[HASH_BYTES + 1];
    uint8_t digest[HASH_BYTES];
    hash h;
    hash_init(&h);
    for (size_t i = 0; i < count; i++) {
        scalar_to_bytes(digest, &batch->claims[i].s);
        scalar_to_bytes(&digest[SCALAR_BYTES], &batch->claims[i].k);
        hash_update(&h, digest, 2 * SCALAR_BYTES);
    }
    hash_final(seed, &h);

    for (size_t i = 0; i < count; i++) {
        const size_t offset = i * EDDSA_WEIGHT_BYTES % HASH_BYTES;
        if (offset == 0) {
            seed[HASH_BYTES] = (uint8_t)i;
            hash_init(&h);
            hash_update(&h, seed, sizeof seed);
            hash_final(digest, &h);
        }
        words_from_bytes(batch->weights[i].word, SCALAR_WORDS, &digest[offset], EDDSA_WEIGHT_BYTES);
    }
}

/* error = the sum of z ([S]B - R - [k]A) over the sound claims, where z is each one's weight. */
static NOINLINE void eddsa_weighted_error_vartime(point *error, signature_batch *batch, size_t count) {
    scalar of_base = {{0}};
    point_sum sum;
    sum_init(&sum, batch->additions, sizeof batch->additions / sizeof batch->additions[0]);
    for (size_t i = 0; i < count; i++) {
        const eddsa_claim *claim = &batch->claims[i];
        if (claim->is_sound) {
            scalar product;
            scalar_mul(&product, &batch->weights[i], &claim->s);
            scalar_add(&of_base, &of_base, &product);
            scalar_mul(&product, &batch->weights[i], &claim->k);
            eddsa_subtract_term_vartime(&sum, claim->a_multiples, &product);
            eddsa_subtract_term_vartime(&sum, claim->r_multiples, &batch->weights[i]);
        }
    }
    sum_add_base_vartime(&sum, of_base.word, VERIFY_PARTS);
    sum_evaluate_vartime(error, &sum);
}

/* Given the weighted error of a batch that failed, returns the index of its one bad claim, or `count` if there are
 * several. With weight i multiplied by i, a single bad claim at j gives j times the first error (Law and Matt, "Finding
 * Invalid Signatures in Pairing-Based Batches"). */
static inline size_t eddsa_find_only_error_vartime(const point *error, signature_batch *batch, size_t count) {
    for (size_t i = 0; i < count; i++) {
        scalar_mul(&batch->weights[i], &batch->weights[i], &(scalar){{(uint32_t)i}});
    }
    point rest;
    entry once;
    eddsa_weighted_error_vartime(&rest, batch, count);
    point_negate(&rest);
    entry_from_point(&once, error);

    size_t index = 0;
    for (; index < count && !eddsa_vanishes_vartime(&rest); index++) {
        point_add_vartime(&rest, &once, THEN_ADD);
    }
    return index;
}

/* answers[i] = whether claim i is sound and holds. */
static inline void eddsa_check_batch_vartime(uint8_t *answers, signature_batch *batch, size_t count) {
    size_t sound = 0;
    for (size_t i = 0; i < count; i++) {
        answers[i] = batch->claims[i].is_sound;
        sound += answers[i];
    }

    if (sound >= EDDSA_BATCH_MIN) {
        point error;
        eddsa_choose_weights(batch, count);
        eddsa_weighted_error_vartime(&error, batch, count);
        if (eddsa_vanishes_vartime(&error)) {
            return;
        }
        const size_t bad = eddsa_find_only_error_vartime(&error, batch, count);
        if (bad < count) {
            answers[bad] = false;
            return;
        }
    }
    for (size_t i = 0; i < count; i++) {
        answers[i] = answers[i] && eddsa_holds_vartime(&batch->claims[i]);
    }
}
