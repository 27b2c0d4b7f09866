/* The keys of SEC 1 (section 3.2), for programs that check or derive one without using it. */
#pragma once

#include "group/group.h"

/* Half as long again as a secret key, which makes the bias of the reduction negligible. */
#define SEC1_SEED_BYTES (FE_BYTES + FE_BYTES / 2)

/* Checks a public key of `length` bytes, and replaces it with its uncompressed form. */
static inline status sec1_expand_key_vartime(uint8_t key[GROUP_BYTES], size_t length) {
    affine decoded;
    const status verdict = group_decode_vartime(&decoded, key, length);
    if (verdict == STATUS_OK) {
        group_encode(key, &decoded);
    }
    return verdict;
}

/* secret = (seed mod (n - 1)) + 1, as in FIPS 186-5, appendix A.2.1. Both are big-endian, and they may share memory.
 * Constant time. */
static inline void sec1_secret_from_seed(uint8_t secret[FE_BYTES], const uint8_t seed[SEC1_SEED_BYTES]) {
    /* This many leading bytes are below n - 1. Long division brings in the rest, a bit at a time. */
    enum { LEADING = FE_BYTES - 1, REST = SEC1_SEED_BYTES - LEADING };
    static const uint32_t one[FE_WORDS] = {1};
    uint32_t modulus[FE_WORDS], remainder[FE_WORDS], scratch[FE_WORDS];
    uint8_t little_endian[SEC1_SEED_BYTES];
    bytes_reverse(little_endian, seed, SEC1_SEED_BYTES);
    words_sub(modulus, CURVE_ORDER, one, FE_WORDS);
    words_from_bytes(remainder, FE_WORDS, &little_endian[REST], LEADING);
    for (size_t bit = 8 * (size_t)REST; bit-- > 0;) {
        words_add(remainder, remainder, remainder, FE_WORDS);
        remainder[0] |= bytes_bit(little_endian, bit);
        words_reduce_once(remainder, scratch, modulus, FE_WORDS);
    }
    words_add(remainder, remainder, one, FE_WORDS);
    words_to_bytes(little_endian, FE_BYTES, remainder);
    bytes_reverse(secret, little_endian, FE_BYTES);
}
