/* Numbers modulo the order, as ECDSA and BIP 340 write them: big-endian, at full width. Constant time; lengths are
 * public. */
#pragma once

#include "group/group.h"
#include "scalar/scalar.h"

/* Returns whether the number is in [1, n - 1], as a secret, a nonce and both halves of a signature must be. If it is
 * not, r = 0. */
static NOINLINE mask_t sec1_read_number(scalar *r, const uint8_t bytes[SCALAR_BYTES]) {
    uint8_t little_endian[SCALAR_BYTES];
    bytes_reverse(little_endian, bytes, SCALAR_BYTES);
    scalar_from_bytes(r, little_endian);
    return ~scalar_is_zero(r);
}

static NOINLINE void sec1_write_number(uint8_t bytes[SCALAR_BYTES], const scalar *a) {
    uint8_t little_endian[SCALAR_BYTES];
    scalar_to_bytes(little_endian, a);
    bytes_reverse(bytes, little_endian, SCALAR_BYTES);
}

/* RFC 6979's bits2int (section 2.3.2): the number in the first SCALAR_BITS bits of a string, or in all of a shorter
 * one. No byte past the first SCALAR_BYTES is read. */
static NOINLINE void sec1_leading_bits(uint8_t number[SCALAR_BYTES], const uint8_t *bytes, size_t length) {
    const size_t padding = length < SCALAR_BYTES ? SCALAR_BYTES - length : 0;
    const unsigned spare_bits = padding > 0 ? 0 : 8 * SCALAR_BYTES - SCALAR_BITS;
    uint32_t window = 0;
    for (size_t i = 0; i < SCALAR_BYTES; i++) {
        window = window << 8 | (i < padding ? 0 : bytes[i - padding]);
        number[i] = (uint8_t)(window >> spare_bits);
    }
}

/* r = the leading bits of a digest, modulo n. */
static NOINLINE void sec1_read_digest(scalar *r, const uint8_t *digest, size_t length) {
    uint8_t number[SCALAR_BYTES];
    uint8_t little_endian[SCALAR_BYTES];
    sec1_leading_bits(number, digest, length);
    bytes_reverse(little_endian, number, SCALAR_BYTES);
    scalar_reduce(r, little_endian, SCALAR_BYTES);
}

/* r = [a]G, which means nothing for a = 0. */
static NOINLINE void sec1_multiply_base(affine *r, const scalar *a) {
    uint8_t bytes[SCALAR_BYTES];
    point multiple;
    scalar_to_bytes(bytes, a);
    group_mul_base(&multiple, bytes);
    group_to_affine(r, &multiple, 1);
}
