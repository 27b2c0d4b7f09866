/* Ed25519's keys as keys for X25519, as libsodium converts them. Each result replaces its input in the task. */
#pragma once

#include "protocol/eddsa.h"

#define HAS_KEY_CONVERSIONS 1

/* The clamped scalar. Constant time. */
static inline void convert_secret_key(signature_task *task) {
    eddsa_expand(task->state.expanded, task->secret);
    bytes_copy(task->secret, task->state.expanded, SIGNATURE_SECRET_BYTES);
}

/* Whether [L]a is the identity, which is the one point with y = 1. */
static inline bool convert_is_in_subgroup_vartime(const edwards_decoded *a) {
    entry multiples[ODD_MULTIPLES(EDDSA_WIDTH)];
    sum_addition additions[EDDSA_TERM_ADDITIONS];
    point_sum sum;
    point multiple;
    fe x, y, z;
    multiples_fill_parts(multiples, EDDSA_WIDTH, 1, &a->x, &a->y);
    sum_init(&sum, additions, EDDSA_TERM_ADDITIONS);
    sum_add_term_vartime(&sum, multiples, EDDSA_WIDTH, SCALAR_ORDER, 0, SCALAR_BITS, false);
    sum_evaluate_vartime(&multiple, &sum);
    point_coordinates(&x, &y, &z, &multiple);
    return fe_equal(&y, &z) != 0;
}

/* u = (1 + y) / (1 - y), for a point of order L alone. */
static inline status convert_public_key_vartime(signature_task *task) {
    edwards_decoded a;
    edwards_decode_vartime(&a, (const uint8_t *const[]){task->public_key}, 1);
    if (a.verdict != STATUS_OK) {
        return a.verdict;
    }
    if (eddsa_is_small_order_vartime(&a.x, &a.y)) {
        return STATUS_SMALL_ORDER;
    }
    if (!convert_is_in_subgroup_vartime(&a)) {
        return STATUS_MIXED_ORDER;
    }
    fe one, u, denominator;
    fe_set_bit(&one, 1);
    fe_add(&u, &one, &a.y);
    fe_sub(&denominator, &one, &a.y);
    fe_invert_many(&denominator, 1);
    fe_mul(&u, &u, &denominator);
    fe_to_bytes(task->public_key, &u);
    return STATUS_OK;
}
