/* HMAC (RFC 2104) on the unit's hash, for keys as long as a digest. Constant time in the key and the data. */
#pragma once

#include "hash/sha2.h"

/* The two hashes that have taken in the padded key, so that each use of it saves two blocks. */
typedef struct {
    hash inner, outer;
} hmac_key;

static NOINLINE void hmac_begin_padded(hash *h, const uint8_t key[HASH_BYTES], uint8_t pad) {
    uint8_t block[HASH_BLOCK_BYTES];
    for (size_t i = 0; i < HASH_BLOCK_BYTES; i++) {
        block[i] = i < HASH_BYTES ? key[i] ^ pad : pad;
    }
    hash_init(h);
    hash_update(h, block, sizeof block);
}

static inline void hmac_set_key(hmac_key *r, const uint8_t key[HASH_BYTES]) {
    hmac_begin_padded(&r->inner, key, 0x36);
    hmac_begin_padded(&r->outer, key, 0x5c);
}

/* Pass the message to hash_update between these two. */
static inline void hmac_init(hash *h, const hmac_key *key) {
    *h = key->inner;
}

static NOINLINE void hmac_final(uint8_t code[HASH_BYTES], hash *h, const hmac_key *key) {
    hash_final(code, h);
    *h = key->outer;
    hash_update(h, code, HASH_BYTES);
    hash_final(code, h);
}
