/* Ed25519 and Ed25519ph (RFC 8032, section 5.1), with its names: the secret scalar s and prefix, the public key A, the
 * nonce r, the challenge k, and the signature (R, S). protocol/signature.h describes its functions. */
#pragma once

#include "protocol/clamp.h"
#include "protocol/schnorr_equation.h"
#include "protocol/two_readings.h"

#define EDDSA_SECRET_BYTES 32

_Static_assert(HASH_BITS == 512 && CURVE_SCALAR_BITS == 255, "this is Ed25519 alone");

/* The clamped scalar, and then the prefix. */
static NOINLINE void eddsa_expand(uint8_t expanded[HASH_BYTES], const uint8_t secret[EDDSA_SECRET_BYTES]) {
    hash h;
    hash_init(&h);
    hash_update(&h, secret, EDDSA_SECRET_BYTES);
    hash_final(expanded, &h);
    clamp(expanded, expanded, CURVE_COFACTOR, CURVE_SCALAR_BITS);
}

/* Encodes 1 or 2 multiples of the base point, with one inversion. */
static NOINLINE void eddsa_encode_multiples(uint8_t *const *encodings, const uint8_t *const *scalars, size_t count) {
    point multiples[2];
    affine plain[2];
    for (size_t i = 0; i < count; i++) {
        group_mul_base(&multiples[i], scalars[i]);
    }
    group_to_affine(plain, multiples, count);
    for (size_t i = 0; i < count; i++) {
        group_encode(encodings[i], &plain[i]);
    }
}

static inline status eddsa_public_key(signature_task *task) {
    uint8_t expanded[HASH_BYTES];
    eddsa_expand(expanded, task->secret);
    eddsa_encode_multiples((uint8_t *const[]){task->public_key}, (const uint8_t *const[]){expanded}, 1);
    return STATUS_OK;
}

/* Starts the hash of the nonce or of the challenge. Ed25519ph sets its own apart by the prefix dom2, with its context.
 */
static NOINLINE void eddsa_begin_in_domain(hash *h, const signature_task *task) {
    static const uint8_t name[] = "SigEd25519 no Ed25519 collisions";
    hash_init(h);
    if (task->options & OPTION_ED25519PH) {
        hash_update(h, name, sizeof name - 1);
        hash_update(h, (const uint8_t[]){1, (uint8_t)task->extra_length}, 2);
        hash_update(h, task->extra, task->extra_length);
    }
}

/* k = SHA-512(R || A || message). This is all of it but the message. */
static NOINLINE void eddsa_begin_challenge(hash *h, const signature_task *task) {
    eddsa_begin_in_domain(h, task);
    hash_update(h, task->signature, GROUP_BYTES);
    hash_update(h, task->public_key, GROUP_BYTES);
}

static inline void eddsa_begin(hash *h, const signature_task *task) {
    if (task->options & OPTION_ED25519PH) {
        hash_init(h);
    } else {
        eddsa_begin_challenge(h, task);
    }
}

/* Ed25519ph signs the digest of its message. */
static NOINLINE void eddsa_prehash(const signature_task *task) {
    if (task->options & OPTION_ED25519PH) {
        hash h;
        uint8_t digest[HASH_BYTES];
        hash_init(&h);
        message_digest(digest, &h, task->message);
        message_replace(task->message, digest);
    }
}

static inline status eddsa_sign(signature_task *task) {
    uint8_t expanded[HASH_BYTES];
    eddsa_prehash(task);
    eddsa_expand(expanded, task->secret);

    /* r = SHA-512(prefix || message) */
    first_reading of_nonce;
    scalar r;
    eddsa_begin_in_domain(&of_nonce.before_message, task);
    hash_update(&of_nonce.before_message, &expanded[SCALAR_BYTES], HASH_BYTES - SCALAR_BYTES);
    read_first(&of_nonce, task);
    scalar_reduce(&r, of_nonce.digest, HASH_BYTES);

    /* R = [r]B, and A = [s]B unless it is known. */
    uint8_t r_bytes[SCALAR_BYTES];
    scalar_to_bytes(r_bytes, &r);
    eddsa_encode_multiples((uint8_t *const[]){task->signature, task->public_key},
                           (const uint8_t *const[]){r_bytes, expanded}, task->options & OPTION_KNOWN_KEY ? 1 : 2);

    hash challenge;
    uint8_t digest[HASH_BYTES];
    scalar k;
    eddsa_begin_challenge(&challenge, task);
    const mask_t has_changed = read_again(digest, &challenge, &of_nonce, task);
    scalar_reduce(&k, digest, HASH_BYTES);

    /* S = r + k s */
    scalar s;
    scalar_reduce(&s, expanded, SCALAR_BYTES);
    scalar_mul(&s, &s, &k);
    scalar_add(&s, &s, &r);
    scalar_to_bytes(&task->signature[GROUP_BYTES], &s);
    bytes_clear_if(task->signature, sizeof task->signature, has_changed);
    return (status)(has_changed & STATUS_MESSAGE_CHANGED);
}

/* The verdict on a public key by the rules that hold without ZIP 215, given that of its decoding. */
static NOINLINE status eddsa_judge_key_vartime(const affine *a, status verdict) {
    point same;
    group_from_affine(&same, a);
    return verdict == STATUS_OK && group_is_small_order_vartime(&same) ? STATUS_SMALL_ORDER : verdict;
}

static inline status eddsa_read_key_vartime(affine *a, const signature_task *task) {
    return eddsa_judge_key_vartime(a, group_decode_vartime(a, task->public_key, GROUP_BYTES));
}

/* ZIP 215 takes any encoding of any point on the curve. */
static inline bool eddsa_accepts(status verdict, const signature_task *task) {
    return verdict == STATUS_OK || (verdict != STATUS_OFF_CURVE && (task->options & OPTION_ZIP215));
}

/* Reads S and k. Returns whether S is below the order. */
static NOINLINE bool eddsa_read_scalars(scalar *s, scalar *k, const signature_task *task) {
    hash challenge;
    uint8_t digest[HASH_BYTES];
    eddsa_prehash(task);
    eddsa_begin_challenge(&challenge, task);
    message_digest(digest, &challenge, task->message);
    scalar_reduce(k, digest, HASH_BYTES);
    return scalar_from_bytes(s, &task->signature[GROUP_BYTES]) != 0;
}

static NOINLINE void eddsa_read_equation_vartime(schnorr_equation *equation, const signature_task *task) {
    enum { A, R };
    affine points[2];
    status verdicts[2];
    equation->is_well_formed = false;
    if (!eddsa_read_scalars(&equation->s, &equation->k, task)) {
        return;
    }
    edwards_decode_vartime(points, verdicts, (const uint8_t *const[]){task->public_key, task->signature}, 2);
    if (eddsa_accepts(eddsa_judge_key_vartime(&points[A], verdicts[A]), task) && eddsa_accepts(verdicts[R], task)) {
        schnorr_set_points_vartime(equation, &points[A], &points[R]);
    }
}

static inline status eddsa_prepare_vartime(prepared_key *key, const signature_task *task) {
    affine a;
    const status verdict = eddsa_read_key_vartime(&a, task);
    if (verdict == STATUS_OFF_CURVE) {
        return verdict;
    }
    key->needs_zip215 = verdict != STATUS_OK;
    group_prepare_vartime(&key->tables, &a);
    return STATUS_OK;
}

/* Whether R - ([S]B - [k]A) has small order. */
static inline bool eddsa_verify_prepared_vartime(const signature_task *task, const prepared_key *key) {
    scalar s, k;
    affine r;
    if (!eddsa_read_scalars(&s, &k, task) || (key->needs_zip215 && !(task->options & OPTION_ZIP215)) ||
        !eddsa_accepts(group_decode_vartime(&r, task->signature, GROUP_BYTES), task)) {
        return false;
    }
    point error, stated;
    scalar_negate(&s, &s);
    group_sum_prepared_vartime(&error, &s, &key->tables, &k);
    group_from_affine(&stated, &r);
    group_add(&error, &stated);
    return group_is_small_order_vartime(&error);
}

static inline bool eddsa_verify_vartime(const signature_task *task, const prepared_key *key) {
    if (key) {
        return eddsa_verify_prepared_vartime(task, key);
    }
    schnorr_equation equation;
    eddsa_read_equation_vartime(&equation, task);
    return equation.is_well_formed && schnorr_holds_vartime(&equation);
}
