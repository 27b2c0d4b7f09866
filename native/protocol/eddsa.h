/* Ed25519 (RFC 8032, section 5.1), with its names: the secret scalar s and prefix, the nonce r, the challenge k, and
 * the signature (R, S). */
#pragma once

#include "protocol/eddsa_equation.h"

#include "group/base_table.h"
#include "protocol/clamp.h"

#define SIGNATURE_SECRET_BYTES 32
#define SIGNATURE_PUBLIC_BYTES FE_BYTES
#define SIGNATURE_BYTES (FE_BYTES + SCALAR_BYTES)

_Static_assert(HASH_BITS == 512 && CURVE_SCALAR_BITS == 255, "this is Ed25519 alone");

typedef struct {
    unsigned options;
    /* What the message is going into: the nonce, or the challenge. */
    hash message_hash;
    /* The clamped scalar, and then the prefix. */
    uint8_t expanded[HASH_BYTES];
    uint8_t nonce_digest[HASH_BYTES];
    scalar nonce;
    /* A message of several chunks is copied in twice, and may differ the second time. Two challenges with one nonce
     * would give away the key, so the second reading makes the nonce again. */
    bool checks_nonce;
    hash nonce_check;
} signature_state;

typedef struct {
    /* Whether only the rules of ZIP 215 accept it. */
    bool needs_zip215;
    entry multiples[VERIFY_PARTS * ODD_MULTIPLES(EDDSA_WIDTH)];
} prepared_key;

#include "protocol/signature.h"

static NOINLINE void eddsa_expand(uint8_t expanded[HASH_BYTES], const uint8_t secret[SIGNATURE_SECRET_BYTES]) {
    hash h;
    hash_init(&h);
    hash_update(&h, secret, SIGNATURE_SECRET_BYTES);
    hash_final(expanded, &h);
    clamp(expanded, expanded, CURVE_COFACTOR, CURVE_SCALAR_BITS);
}

/* Encodes 1 or 2 multiples of the base point, with one inversion. */
static NOINLINE void eddsa_encode_multiples(uint8_t *const *encodings, const uint8_t *const *scalars, size_t count) {
    point multiples[2];
    fe inverses[2];
    for (size_t i = 0; i < count; i++) {
        point_multiply_base(&multiples[i], scalars[i]);
    }
    points_invert_denominators(inverses, multiples, count);
    for (size_t i = 0; i < count; i++) {
        fe x, y;
        point_to_affine(&x, &y, &multiples[i], &inverses[i]);
        edwards_encode(encodings[i], &x, &y);
    }
}

static inline status signature_public_key(signature_task *task) {
    eddsa_expand(task->state.expanded, task->secret);
    eddsa_encode_multiples((uint8_t *const[]){task->public_key}, (const uint8_t *const[]){task->state.expanded}, 1);
    return STATUS_OK;
}

static inline status signature_read_key_vartime(signature_task *task, size_t key_length) {
    edwards_decoded a;
    (void)key_length;
    edwards_decode_vartime(&a, (const uint8_t *const[]){task->public_key}, 1);
    return a.verdict == STATUS_OK && eddsa_is_small_order_vartime(&a.x, &a.y) ? STATUS_SMALL_ORDER : a.verdict;
}

static inline void signature_absorb(signature_task *task, size_t length) {
    hash_update(&task->state.message_hash, task->chunk, length);
    if (task->state.checks_nonce) {
        hash_update(&task->state.nonce_check, task->chunk, length);
    }
}

/* k = SHA-512(R || A || message). */
static NOINLINE void eddsa_begin_challenge(signature_task *task) {
    hash_init(&task->state.message_hash);
    hash_update(&task->state.message_hash, task->signature, FE_BYTES);
    hash_update(&task->state.message_hash, task->public_key, FE_BYTES);
}

static NOINLINE void eddsa_finish_challenge(scalar *k, signature_task *task) {
    uint8_t digest[HASH_BYTES];
    hash_final(digest, &task->state.message_hash);
    scalar_reduce(k, digest, HASH_BYTES);
}

/* r = SHA-512(prefix || message). */
static inline void sign_begin(signature_task *task, unsigned options) {
    signature_state *state = &task->state;
    state->options = options;
    eddsa_expand(state->expanded, task->secret);
    hash_init(&state->message_hash);
    hash_update(&state->message_hash, &state->expanded[SCALAR_BYTES], HASH_BYTES - SCALAR_BYTES);
    state->nonce_check = state->message_hash;
}

/* R = [r]B, and A = [s]B unless it is known. */
static inline bool sign_again(signature_task *task) {
    signature_state *state = &task->state;
    state->checks_nonce = state->message_hash.length - state->nonce_check.length > SIGNATURE_CHUNK_BYTES;
    hash_final(state->nonce_digest, &state->message_hash);
    scalar_reduce(&state->nonce, state->nonce_digest, HASH_BYTES);

    uint8_t nonce[SCALAR_BYTES];
    scalar_to_bytes(nonce, &state->nonce);
    eddsa_encode_multiples((uint8_t *const[]){task->signature, task->public_key},
                           (const uint8_t *const[]){nonce, state->expanded}, state->options & OPTION_KNOWN_KEY ? 1 : 2);
    eddsa_begin_challenge(task);
    return true;
}

/* S = r + k s. */
static inline status sign_finish(signature_task *task, size_t extra_length) {
    signature_state *state = &task->state;
    scalar k, s;
    (void)extra_length;
    eddsa_finish_challenge(&k, task);
    scalar_reduce(&s, state->expanded, SCALAR_BYTES);
    scalar_mul(&s, &s, &k);
    scalar_add(&s, &s, &state->nonce);
    scalar_to_bytes(&task->signature[FE_BYTES], &s);
    if (!state->checks_nonce) {
        return STATUS_OK;
    }

    uint8_t digest[HASH_BYTES];
    hash_final(digest, &state->nonce_check);
    const mask_t changed = ~bytes_equal(digest, state->nonce_digest, HASH_BYTES);
    bytes_clear_if(task->signature, SIGNATURE_BYTES, changed);
    return (status)(changed & STATUS_MESSAGE_CHANGED);
}

static inline void verify_begin(signature_task *task, unsigned options, size_t key_length) {
    (void)key_length;
    task->state.options = options;
    eddsa_begin_challenge(task);
}

/* ZIP 215 takes any encoding of a point on the curve. */
static inline bool eddsa_accepts(const edwards_decoded *decoded, const signature_task *task) {
    return decoded->verdict == STATUS_OK ||
           (decoded->verdict == STATUS_NOT_CANONICAL && (task->state.options & OPTION_ZIP215));
}

static NOINLINE bool eddsa_key_needs_zip215_vartime(const edwards_decoded *a) {
    return a->verdict != STATUS_OK || eddsa_is_small_order_vartime(&a->x, &a->y);
}

/* Reads S and k. Returns whether S is below the order. */
static inline bool eddsa_read_scalars(scalar *s, scalar *k, signature_task *task) {
    eddsa_finish_challenge(k, task);
    return scalar_from_bytes(s, &task->signature[FE_BYTES]) != 0;
}

static NOINLINE void eddsa_read_claim_vartime(eddsa_claim *claim, signature_task *task) {
    enum { A, R };
    edwards_decoded points[2];
    claim->is_sound = false;
    if (!eddsa_read_scalars(&claim->s, &claim->k, task)) {
        return;
    }
    edwards_decode_vartime(points, (const uint8_t *const[]){task->public_key, task->signature}, 2);
    if (!eddsa_accepts(&points[A], task) || !eddsa_accepts(&points[R], task) ||
        (!(task->state.options & OPTION_ZIP215) && eddsa_key_needs_zip215_vartime(&points[A]))) {
        return;
    }
    multiples_fill_parts(claim->a_multiples, EDDSA_WIDTH, 1, &points[A].x, &points[A].y);
    multiples_fill_parts(claim->r_multiples, EDDSA_WIDTH, 1, &points[R].x, &points[R].y);
    claim->is_sound = true;
}

static inline bool verify_finish_vartime(signature_task *task) {
    eddsa_claim claim;
    eddsa_read_claim_vartime(&claim, task);
    return claim.is_sound && eddsa_holds_vartime(&claim);
}

static inline void verify_finish_in_batch_vartime(signature_task *task, signature_batch *batch, size_t index) {
    eddsa_read_claim_vartime(&batch->claims[index], task);
}

static inline void batch_finish_vartime(uint8_t *answers, signature_batch *batch, size_t count) {
    eddsa_check_batch_vartime(answers, batch, count);
}

static inline status verify_prepare_vartime(prepared_key *key, const signature_task *task, size_t key_length) {
    edwards_decoded a;
    (void)key_length;
    edwards_decode_vartime(&a, (const uint8_t *const[]){task->public_key}, 1);
    if (a.verdict == STATUS_OFF_CURVE) {
        return STATUS_OFF_CURVE;
    }
    key->needs_zip215 = eddsa_key_needs_zip215_vartime(&a);
    multiples_fill_parts(key->multiples, EDDSA_WIDTH, VERIFY_PARTS, &a.x, &a.y);
    return STATUS_OK;
}

/* R - ([S]B - [k]A), where both points with scalars have tables for their parts. */
static inline bool verify_finish_prepared_vartime(signature_task *task, const prepared_key *key) {
    scalar s, k;
    edwards_decoded r;
    if (!eddsa_read_scalars(&s, &k, task) || (key->needs_zip215 && !(task->state.options & OPTION_ZIP215))) {
        return false;
    }
    edwards_decode_vartime(&r, (const uint8_t *const[]){task->signature}, 1);
    if (!eddsa_accepts(&r, task)) {
        return false;
    }

    sum_addition additions[SUM_ADDITIONS_FOR_PARTS(EDDSA_WIDTH) + EDDSA_BASE_ADDITIONS];
    point_sum sum;
    point error;
    entry r_entry;
    sum_init(&sum, additions, sizeof additions / sizeof additions[0]);
    sum_add_base_vartime(&sum, s.word, 1);
    sum_add_parts_vartime(&sum, key->multiples, EDDSA_WIDTH, k.word, 1, true);
    sum_evaluate_vartime(&error, &sum);
    point_negate(&error);
    entry_from_affine(&r_entry, &r.x, &r.y);
    point_add_vartime(&error, &r_entry, THEN_ANYTHING_ELSE);
    return eddsa_vanishes_vartime(&error);
}
