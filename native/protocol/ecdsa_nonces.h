/* The nonces of RFC 6979 (section 3.2), with its names and the letters of its steps. Constant time; lengths are public.
 */
#pragma once

#include "hash/hmac.h"
#include "protocol/sec1_numbers.h"

typedef struct {
    hmac_key k;
    uint8_t v[HASH_BYTES];
} nonce_generator;

/* What makes one signature's nonces differ from another's. `extra` is the added data of section 3.6. */
typedef struct {
    const scalar *secret, *digest;
    const uint8_t *extra;
    size_t extra_length;
} nonce_seed;

/* V = HMAC_K(V) */
static NOINLINE void nonces_advance(nonce_generator *g) {
    hash h;
    hmac_init(&h, &g->k);
    hash_update(&h, g->v, HASH_BYTES);
    hmac_final(g->v, &h, &g->k);
}

/* K = HMAC_K(V || tag || seed), and then V = HMAC_K(V). The seed may be null. */
static NOINLINE void nonces_rekey(nonce_generator *g, uint8_t tag, const nonce_seed *seed) {
    hash h;
    hmac_init(&h, &g->k);
    hash_update(&h, g->v, HASH_BYTES);
    hash_update(&h, &tag, 1);
    if (seed) {
        uint8_t numbers[2 * SCALAR_BYTES];
        sec1_write_number(numbers, seed->secret);
        sec1_write_number(&numbers[SCALAR_BYTES], seed->digest);
        hash_update(&h, numbers, sizeof numbers);
        hash_update(&h, seed->extra, seed->extra_length);
    }
    uint8_t key[HASH_BYTES];
    hmac_final(key, &h, &g->k);
    hmac_set_key(&g->k, key);
    nonces_advance(g);
}

/* Steps b to g. */
static inline void nonces_begin(nonce_generator *g, const nonce_seed *seed) {
    static const uint8_t zeros[HASH_BYTES];
    for (size_t i = 0; i < HASH_BYTES; i++) {
        g->v[i] = 1;
    }
    hmac_set_key(&g->k, zeros);
    nonces_rekey(g, 0, seed);
    nonces_rekey(g, 1, seed);
}

/* Step h: k = the next candidate, or 0 if that is not in [1, n - 1]. */
static inline void nonces_draw(scalar *k, nonce_generator *g) {
    uint8_t t[SCALAR_BYTES + HASH_BYTES];
    uint8_t candidate[SCALAR_BYTES];
    for (size_t length = 0; length < SCALAR_BYTES; length += HASH_BYTES) {
        nonces_advance(g);
        bytes_copy(&t[length], g->v, HASH_BYTES);
    }
    sec1_leading_bits(candidate, t, SCALAR_BYTES);
    sec1_read_number(k, candidate);
}

/* The end of step h, after a candidate that gave no signature. */
static inline void nonces_reject(nonce_generator *g) {
    nonces_rekey(g, 0, NULL);
}
