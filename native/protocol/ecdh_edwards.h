/* ECDH on an Edwards curve with cofactor 4, in the format that docs/e521.md gives for E-521. */
#pragma once

#include "group/group.h"

#define JOB_SECRET_BYTES FE_BYTES
#define JOB_POINT_BYTES FE_BYTES

#include "protocol/clamp.h"
#include "protocol/ecdh.h"

_Static_assert(CURVE_COFACTOR == 4 && CURVE_SCALAR_BITS % 8 == 1, "clamping leaves one bit in the last byte");

/* A key is clamped, and a raw scalar is not. */
static inline mask_t ecdh_read_scalar(uint8_t scalar[FE_BYTES], const uint8_t *secret, ecdh_operation operation) {
    if (operation == SCALAR_MULT) {
        bytes_copy(scalar, secret, FE_BYTES);
        return ~mask_if_zero(scalar[FE_BYTES - 1] >> 1);
    }
    clamp(scalar, secret, CURVE_COFACTOR, CURVE_SCALAR_BITS);
    return clamped_is_group_order(scalar);
}

static inline status ecdh_read_peer_vartime(affine *peer, const job *task, ecdh_operation operation) {
    const status verdict = group_decode_vartime(peer, task->point, GROUP_BYTES);
    /* The points of small order are (0, +-1) and (+-1, 0). */
    if (verdict == STATUS_OK && operation == SHARED_SECRET && (fe_is_zero(&peer->x) || fe_is_zero(&peer->y))) {
        return STATUS_SMALL_ORDER;
    }
    return verdict;
}

/* The shared secret is y alone. */
static inline void ecdh_write(uint8_t result[JOB_POINT_BYTES], const affine *shared, ecdh_operation operation) {
    if (operation == SHARED_SECRET) {
        fe_to_bytes(result, &shared->y);
    } else {
        group_encode(result, shared);
    }
}
