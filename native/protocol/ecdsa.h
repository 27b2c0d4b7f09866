/* ECDSA on a curve of prime order, with the keys of SEC 1, the nonces of RFC 6979, and r and s at full width. */
#pragma once

#include "protocol/ecdsa_equation.h"

#include "group/sec1.h"
#include "protocol/batch_size.h"
#include "protocol/ecdsa_nonces.h"

#define SIGNATURE_SECRET_BYTES SCALAR_BYTES
#define SIGNATURE_PUBLIC_BYTES SEC1_UNCOMPRESSED_BYTES
#define SIGNATURE_BYTES (2 * SCALAR_BYTES)

typedef struct {
    unsigned options;
    size_t key_length;
    hash message_hash;
    /* The first bytes of a message that is itself a digest. The standard ignores the rest. */
    uint8_t prehashed[SCALAR_BYTES];
    size_t prehashed_length;
    scalar digest;
    bool has_drawn_nonce;
    nonce_generator nonces;
} signature_state;

typedef struct {
    entry multiples[VERIFY_PARTS * ODD_MULTIPLES(ECDSA_WIDTH)];
} prepared_key;

/* A signature leaves out the y of its point, so several cannot share an equation. Each is verified as it comes. */
typedef struct {
    uint8_t answers[SIGNATURE_BATCH_MAX];
} signature_batch;

#include "protocol/signature.h"

static inline status signature_public_key(signature_task *task) {
    scalar d;
    fe x, y;
    const mask_t bad_secret = ~ecdsa_read_number(&d, task->secret);
    ecdsa_multiply_base(&x, &y, &d);
    sec1_encode(task->public_key, &x, &y);
    return (status)(bad_secret & STATUS_BAD_SECRET);
}

static inline status signature_read_key_vartime(signature_task *task, size_t key_length) {
    fe x, y;
    const status verdict = sec1_decode_vartime(&x, &y, task->public_key, key_length);
    if (verdict == STATUS_OK) {
        sec1_encode(task->public_key, &x, &y);
    }
    return verdict;
}

static inline void signature_absorb(signature_task *task, size_t length) {
    signature_state *state = &task->state;
    if (!(state->options & OPTION_PREHASHED)) {
        hash_update(&state->message_hash, task->chunk, length);
        return;
    }
    const size_t room = SCALAR_BYTES - state->prehashed_length;
    const size_t taken = length < room ? length : room;
    bytes_copy(&state->prehashed[state->prehashed_length], task->chunk, taken);
    state->prehashed_length += taken;
}

static NOINLINE void ecdsa_finish_digest(signature_state *state) {
    if (state->options & OPTION_PREHASHED) {
        ecdsa_read_digest(&state->digest, state->prehashed, state->prehashed_length);
        return;
    }
    uint8_t digest[HASH_BYTES];
    hash_final(digest, &state->message_hash);
    ecdsa_read_digest(&state->digest, digest, HASH_BYTES);
}

static inline void sign_begin(signature_task *task, unsigned options) {
    task->state.options = options;
    hash_init(&task->state.message_hash);
}

/* The nonce and the signature both come from one digest, so a message that changes meanwhile does no harm. */
static inline bool sign_again(signature_task *task) {
    ecdsa_finish_digest(&task->state);
    return false;
}

/* Tries one nonce. The caller repeats it, so that nothing here branches on one. */
static inline status sign_finish(signature_task *task, size_t extra_length) {
    signature_state *state = &task->state;
    scalar d, k;
    const mask_t bad_secret = ~ecdsa_read_number(&d, task->secret);
    if (state->has_drawn_nonce) {
        nonces_reject(&state->nonces);
    } else {
        nonces_begin(&state->nonces, &(nonce_seed){&d, &state->digest, task->chunk, extra_length});
    }
    nonces_draw(&k, &state->nonces);
    state->has_drawn_nonce = true;

    ecdsa_signature signature;
    const mask_t bad_nonce = ~ecdsa_sign(&signature, &d, &state->digest, &k);
    if (state->options & OPTION_LOW_S) {
        scalar_negate_if(&signature.s, scalar_is_high(&signature.s));
    }
    ecdsa_write_number(task->signature, &signature.r);
    ecdsa_write_number(&task->signature[SCALAR_BYTES], &signature.s);
    bytes_clear_if(task->signature, SIGNATURE_BYTES, bad_secret | bad_nonce);
    return (status)mask_select(bad_secret, STATUS_BAD_SECRET, bad_nonce & STATUS_RETRY);
}

static inline void verify_begin(signature_task *task, unsigned options, size_t key_length) {
    task->state = (signature_state){.key_length = key_length};
    sign_begin(task, options);
}

/* Returns whether both halves are in range. */
static NOINLINE bool ecdsa_read_signature(ecdsa_signature *signature, signature_task *task) {
    ecdsa_finish_digest(&task->state);
    return ecdsa_read_number(&signature->r, task->signature) &&
           ecdsa_read_number(&signature->s, &task->signature[SCALAR_BYTES]) &&
           !((task->state.options & OPTION_LOW_S) && scalar_is_high(&signature->s));
}

static NOINLINE status ecdsa_read_key_vartime(entry *multiples, int parts, const uint8_t *key, size_t key_length) {
    fe x, y;
    const status verdict = sec1_decode_vartime(&x, &y, key, key_length);
    if (verdict == STATUS_OK) {
        multiples_fill_parts(multiples, ECDSA_WIDTH, parts, &x, &y);
    }
    return verdict;
}

static NOINLINE bool verify_finish_vartime(signature_task *task) {
    ecdsa_signature signature;
    entry multiples[ODD_MULTIPLES(ECDSA_WIDTH)];
    return ecdsa_read_signature(&signature, task) &&
           ecdsa_read_key_vartime(multiples, 1, task->public_key, task->state.key_length) == STATUS_OK &&
           ecdsa_holds_vartime(&signature, &task->state.digest, multiples, 1);
}

static inline status verify_prepare_vartime(prepared_key *key, const signature_task *task, size_t key_length) {
    return ecdsa_read_key_vartime(key->multiples, VERIFY_PARTS, task->public_key, key_length);
}

static inline bool verify_finish_prepared_vartime(signature_task *task, const prepared_key *key) {
    ecdsa_signature signature;
    return ecdsa_read_signature(&signature, task) &&
           ecdsa_holds_vartime(&signature, &task->state.digest, key->multiples, VERIFY_PARTS);
}

static inline void verify_finish_in_batch_vartime(signature_task *task, signature_batch *batch, size_t index) {
    batch->answers[index] = verify_finish_vartime(task);
}

static inline void batch_finish_vartime(uint8_t *answers, signature_batch *batch, size_t count) {
    bytes_copy(answers, batch->answers, count);
}
