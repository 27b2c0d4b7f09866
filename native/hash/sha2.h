/* SHA-256, SHA-384 or SHA-512 (FIPS 180-4), as the unit's HASH_BITS says. Constant time in the data; lengths are
 * public. */
#pragma once

#ifndef HASH_BITS
#error "hash/sha2.h needs the parameter HASH_BITS"
#endif

#include "base/bytes.h"
#include "generated/hashes/sha2.gen.h"

/* The rotations and shifts of the standard's four sigma functions (sections 4.1.2 and 4.1.3). */
#if HASH_BITS == 256
typedef uint32_t hash_word;
#define HASH_ROUND_CONSTANTS SHA256_ROUNDS
#define HASH_BIG_SIGMA0 2, 13, 22
#define HASH_BIG_SIGMA1 6, 11, 25
#define HASH_SMALL_SIGMA0 7, 18, 3
#define HASH_SMALL_SIGMA1 17, 19, 10
#else
typedef uint64_t hash_word;
#define HASH_ROUND_CONSTANTS SHA512_ROUNDS
#define HASH_BIG_SIGMA0 28, 34, 39
#define HASH_BIG_SIGMA1 14, 18, 41
#define HASH_SMALL_SIGMA0 1, 8, 7
#define HASH_SMALL_SIGMA1 19, 61, 6
#endif

#if HASH_BITS == 256
#define HASH_START SHA256_START
#elif HASH_BITS == 384
#define HASH_START SHA384_START
#elif HASH_BITS == 512
#define HASH_START SHA512_START
#else
#error "hash/sha2.h needs a HASH_BITS of 256, 384 or 512"
#endif

#define HASH_BYTES (HASH_BITS / 8)
#define HASH_BLOCK_BYTES (16 * sizeof(hash_word))

/* A hash in progress. It may be copied, to hash several messages with one beginning. */
typedef struct {
    hash_word state[8];
    /* The bytes so far. Those past the last whole block wait in `block`. */
    uint64_t length;
    uint8_t block[HASH_BLOCK_BYTES];
} hash;

static void hash_init(hash *h);
static void hash_update(hash *h, const uint8_t *data, size_t length);

/* Leaves h fit only for hash_init. */
static void hash_final(uint8_t digest[HASH_BYTES], hash *h);

static ALWAYS_INLINE hash_word hash_rotate(hash_word x, unsigned bits) {
    return x >> bits | x << (8 * sizeof x - bits);
}

static ALWAYS_INLINE hash_word hash_big_sigma(hash_word x, unsigned first, unsigned second, unsigned third) {
    return hash_rotate(x, first) ^ hash_rotate(x, second) ^ hash_rotate(x, third);
}

static ALWAYS_INLINE hash_word hash_small_sigma(hash_word x, unsigned first, unsigned second, unsigned shift) {
    return hash_rotate(x, first) ^ hash_rotate(x, second) ^ x >> shift;
}

static ALWAYS_INLINE hash_word hash_load_word(const uint8_t *bytes) {
    hash_word word = 0;
    UNROLLED for (size_t i = 0; i < sizeof word; i++) {
        word = word << 8 | bytes[i];
    }
    return word;
}

static ALWAYS_INLINE void hash_store_word(uint8_t *bytes, hash_word word) {
    UNROLLED for (size_t i = 0; i < sizeof word; i++) {
        bytes[i] = (uint8_t)(word >> (8 * (sizeof word - 1 - i)));
    }
}

/* Sections 6.2.2 and 6.4.2, with their names. */
static NOINLINE void hash_compress(hash_word state[8], const uint8_t block[HASH_BLOCK_BYTES]) {
    static const hash_word k[] = HASH_ROUND_CONSTANTS;
    enum { ROUNDS = sizeof k / sizeof k[0] };
    hash_word w[ROUNDS];
    for (int t = 0; t < 16; t++) {
        w[t] = hash_load_word(&block[(size_t)t * sizeof(hash_word)]);
    }
    for (int t = 16; t < ROUNDS; t++) {
        w[t] = hash_small_sigma(w[t - 2], HASH_SMALL_SIGMA1) + w[t - 7] +
               hash_small_sigma(w[t - 15], HASH_SMALL_SIGMA0) + w[t - 16];
    }

    hash_word a = state[0], b = state[1], c = state[2], d = state[3];
    hash_word e = state[4], f = state[5], g = state[6], h = state[7];
    for (int t = 0; t < ROUNDS; t++) {
        const hash_word choice = g ^ (e & (f ^ g));
        const hash_word majority = b ^ ((a ^ b) & (b ^ c));
        const hash_word t1 = h + k[t] + w[t] + choice + hash_big_sigma(e, HASH_BIG_SIGMA1);
        const hash_word t2 = hash_big_sigma(a, HASH_BIG_SIGMA0) + majority;
        h = g, g = f, f = e, e = d + t1;
        d = c, c = b, b = a, a = t1 + t2;
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
    state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

static NOINLINE void hash_init(hash *h) {
    static const hash_word start[8] = HASH_START;
    for (int i = 0; i < 8; i++) {
        h->state[i] = start[i];
    }
    h->length = 0;
}

static NOINLINE void hash_update(hash *h, const uint8_t *data, size_t length) {
    while (length > 0) {
        const size_t waiting = (size_t)(h->length % HASH_BLOCK_BYTES);
        const size_t taken = length < HASH_BLOCK_BYTES - waiting ? length : HASH_BLOCK_BYTES - waiting;
        if (taken < HASH_BLOCK_BYTES) {
            bytes_copy(&h->block[waiting], data, taken);
        }
        if (waiting + taken == HASH_BLOCK_BYTES) {
            hash_compress(h->state, waiting == 0 ? data : h->block);
        }
        h->length += taken;
        data += taken;
        length -= taken;
    }
}

/* The padding is a one bit, zeros, and the length in bits as two words. */
static NOINLINE void hash_final(uint8_t digest[HASH_BYTES], hash *h) {
    static const uint8_t padding[HASH_BLOCK_BYTES] = {0x80};
    uint8_t length[2 * sizeof(hash_word)];
    hash_store_word(length, (hash_word)(h->length >> (8 * sizeof(hash_word) - 3)));
    hash_store_word(&length[sizeof(hash_word)], (hash_word)(h->length << 3));
    hash_update(h, padding, HASH_BLOCK_BYTES - (size_t)((h->length + sizeof length) % HASH_BLOCK_BYTES));
    hash_update(h, length, sizeof length);
    for (size_t i = 0; i < HASH_BYTES / sizeof(hash_word); i++) {
        hash_store_word(&digest[i * sizeof(hash_word)], h->state[i]);
    }
}
