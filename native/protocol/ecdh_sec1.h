/* ECDH on a Weierstrass curve of prime order, with the keys of SEC 1 (section 3.3.1). The order fits FE_BYTES bytes. */
#pragma once

#include "group/group.h"

#define JOB_SECRET_BYTES FE_BYTES
#define JOB_POINT_BYTES GROUP_BYTES

#include "protocol/ecdh.h"

/* A secret is a big-endian number in [1, n - 1], so no result is the identity. */
static inline mask_t ecdh_read_scalar(uint8_t scalar[FE_BYTES], const uint8_t *secret, ecdh_operation operation) {
    uint32_t words[FE_WORDS];
    (void)operation;
    bytes_reverse(scalar, secret, FE_BYTES);
    words_from_bytes(words, FE_WORDS, scalar, FE_BYTES);
    const mask_t is_zero = words_are_zero(words, FE_WORDS);
    return is_zero | ~words_sub(words, words, CURVE_ORDER, FE_WORDS);
}

/* With a prime order, every point on the curve is a valid key. */
static inline status ecdh_read_peer_vartime(affine *peer, const job *task, ecdh_operation operation) {
    (void)operation;
    return group_decode_vartime(peer, task->point, task->point_length);
}

/* The shared secret is x alone. */
static inline void ecdh_write(uint8_t result[JOB_POINT_BYTES], const affine *shared, ecdh_operation operation) {
    if (operation == SHARED_SECRET) {
        coordinate_encode(result, &shared->x);
    } else {
        group_encode(result, shared);
    }
}
