/* SHA-256, SHA-384 or SHA-512 (FIPS 180-4), as the unit's HASH_BITS says. Constant time in the data; lengths are
 * public. */
#pragma once

#ifndef HASH_BITS
#error "hash/sha2.h needs the parameter HASH_BITS"
#endif

#include "base/arith.h"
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

/* Two neighbouring words of the message schedule. Neither depends on the other, so SIMD makes both at once. */
typedef hash_word hash_pair __attribute__((vector_size(2 * sizeof(hash_word)), aligned(4), may_alias));

#define HASH_ROTATE(x, bits) ((x) >> (bits) | (x) << (8 * sizeof(hash_word) - (bits)))
#define HASH_PAIR_AT(words, t) (*(hash_pair *)&(words)[t])

/* Nested rotations need no copies of x. The compiler would multiply them out again. */
static ALWAYS_INLINE hash_word hash_big_sigma(hash_word x, unsigned first, unsigned second, unsigned third) {
    hash_word total = x ^ HASH_ROTATE(x, third - second);
    KEEP_IN_ORDER(total);
    total = x ^ HASH_ROTATE(total, second - first);
    KEEP_IN_ORDER(total);
    return HASH_ROTATE(total, first);
}

static ALWAYS_INLINE hash_pair hash_small_sigma(hash_pair x, unsigned first, unsigned second, unsigned shift) {
    return HASH_ROTATE(x, first) ^ HASH_ROTATE(x, second) ^ x >> shift;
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

static ALWAYS_INLINE void hash_load_block(hash_word w[16], const uint8_t block[HASH_BLOCK_BYTES]) {
#ifdef __wasm_simd128__
    typedef uint8_t bytes __attribute__((vector_size(16), aligned(1), may_alias));
    const bytes reversing = (bytes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} ^ (sizeof(hash_word) - 1);
    UNROLLED for (size_t i = 0; i < HASH_BLOCK_BYTES / sizeof(bytes); i++) {
        ((bytes *)w)[i] = __builtin_shufflevector(((const bytes *)block)[i], reversing);
    }
#else
    for (size_t t = 0; t < 16; t++) {
        w[t] = hash_load_word(&block[t * sizeof(hash_word)]);
    }
#endif
}

/* Round i of eight. The standard moves its variables a to h along by one; here they stay, and their names move. */
static ALWAYS_INLINE void hash_round(hash_word v[8], int i, hash_word k_plus_w) {
    const hash_word a = v[(8 - i) % 8], b = v[(9 - i) % 8], c = v[(10 - i) % 8], d = v[(11 - i) % 8];
    const hash_word e = v[(12 - i) % 8], f = v[(13 - i) % 8], g = v[(14 - i) % 8], h = v[(15 - i) % 8];
    const hash_word choice = g ^ (e & (f ^ g));
    const hash_word majority = b ^ ((a ^ b) & (b ^ c));
    const hash_word t1 = h + k_plus_w + choice + hash_big_sigma(e, HASH_BIG_SIGMA1);
    v[(11 - i) % 8] = d + t1;
    v[(15 - i) % 8] = t1 + hash_big_sigma(a, HASH_BIG_SIGMA0) + majority;
}

/* Sections 6.2.2 and 6.4.2, with their names. The schedule runs 16 words ahead of the rounds, and fills their waits. */
static NOINLINE void hash_compress(hash_word state[8], const uint8_t block[HASH_BLOCK_BYTES]) {
    static const hash_word k[] = HASH_ROUND_CONSTANTS;
    enum { ROUNDS = sizeof k / sizeof k[0] };
    hash_word schedule[ROUNDS], v[8];
    hash_load_block(schedule, block);
    UNROLLED for (int i = 0; i < 8; i++) {
        v[i] = state[i];
    }
    for (int t = 0; t < ROUNDS; t += 8) {
        hash_word *const w = &schedule[t];
        UNROLLED for (int i = 0; i < 8; i += 2) {
            if (t < ROUNDS - 16) {
                HASH_PAIR_AT(w, i + 16) = hash_small_sigma(HASH_PAIR_AT(w, i + 14), HASH_SMALL_SIGMA1) +
                                          HASH_PAIR_AT(w, i + 9) + HASH_PAIR_AT(w, i) +
                                          hash_small_sigma(HASH_PAIR_AT(w, i + 1), HASH_SMALL_SIGMA0);
            }
            hash_round(v, i, k[t + i] + w[i]);
            hash_round(v, i + 1, k[t + i + 1] + w[i + 1]);
        }
    }
    UNROLLED for (int i = 0; i < 8; i++) {
        state[i] += v[i];
    }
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
