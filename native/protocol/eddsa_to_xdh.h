/* Ed25519's keys as keys for X25519, as libsodium converts them. Each result replaces its input in the task. */
#pragma once

#include "protocol/eddsa.h"

/* The clamped scalar. Constant time. */
static inline void eddsa_convert_secret(signature_task *task) {
    uint8_t expanded[HASH_BYTES];
    eddsa_expand(expanded, task->secret);
    bytes_copy(task->secret, expanded, EDDSA_SECRET_BYTES);
}

/* Whether [L]a is the identity. A sum takes factors of up to (L - 1) / 2 as they are, so this is twice that, plus a. */
static inline bool eddsa_is_in_subgroup_vartime(const affine *a) {
    group_multiples multiples;
    group_term half = {.multiples = &multiples};
    for (int i = 0; i < SCALAR_WORDS; i++) {
        half.factor.word[i] = words_window(SCALAR_ORDER, SCALAR_WORDS, 32 * i + 1);
    }
    point first, total;
    group_multiples_vartime(&multiples, a);
    group_sum_vartime(&first, NULL, &half, 1);
    group_from_affine(&total, a);
    group_add(&total, &first);
    group_add(&total, &first);
    return group_is_identity(&total) != 0;
}

/* u = (1 + y) / (1 - y), for a point of order L. With `any_order`, it refuses only the identity, which has no u. */
static inline status eddsa_convert_public_vartime(signature_task *task, bool any_order) {
    affine a;
    const status verdict = eddsa_read_key_vartime(&a, task);
    if (verdict != STATUS_OK && !(any_order && verdict == STATUS_SMALL_ORDER)) {
        return verdict;
    }
    if (!any_order && !eddsa_is_in_subgroup_vartime(&a)) {
        return STATUS_MIXED_ORDER;
    }
    fe one, u, denominator;
    fe_set_bit(&one, 1);
    fe_add(&u, &one, &a.y);
    fe_sub(&denominator, &one, &a.y);
    if (fe_is_zero(&denominator)) {
        return STATUS_SMALL_ORDER;
    }
    fe_invert_many(&denominator, 1);
    fe_mul(&u, &u, &denominator);
    fe_to_bytes(task->public_key, &u);
    return STATUS_OK;
}
