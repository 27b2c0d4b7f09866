/* ECDSA on a curve of prime order, with the keys of SEC 1, the nonces of RFC 6979, and r and s at full width.
 * protocol/signature.h describes its functions. */
#pragma once

#include "protocol/ecdsa_equation.h"
#include "protocol/ecdsa_nonces.h"
#include "protocol/signature.h"

enum { ECDSA_ID_AT = 2 * SCALAR_BYTES };

/* A nonce fails at most once in 2^32. */
#define ECDSA_NONCE_ATTEMPTS 16

static inline status ecdsa_public_key(signature_task *task) {
    scalar d;
    affine q;
    const mask_t bad_secret = ~sec1_read_number(&d, task->secret);
    sec1_multiply_base(&q, &d);
    group_encode(task->public_key, &q);
    return (status)(bad_secret & STATUS_BAD_SECRET);
}

static inline void ecdsa_begin(hash *h, const signature_task *task) {
    (void)task;
    hash_init(h);
}

/* e = the message's digest, as a number. It reads the message once, so one that changes meanwhile does no harm. */
static NOINLINE void ecdsa_digest(scalar *e, const signature_task *task) {
    uint8_t digest[HASH_BYTES + SCALAR_BYTES];
    size_t length = HASH_BYTES;
    if (task->options & OPTION_PREHASHED) {
        /* The standard ignores any more. */
        length = message_copy_start(digest, SCALAR_BYTES, task->message);
    } else {
        hash h;
        ecdsa_begin(&h, task);
        message_digest(digest, &h, task->message);
    }
    sec1_read_digest(e, digest, length);
}

static inline status ecdsa_sign(signature_task *task) {
    scalar d, e, k;
    const mask_t bad_secret = ~sec1_read_number(&d, task->secret);
    ecdsa_digest(&e, task);

    nonce_generator nonces;
    ecdsa_signature signature;
    nonces_begin(&nonces, &(nonce_seed){&d, &e, task->extra, task->extra_length});
    for (int attempt = 1;; attempt++) {
        nonces_draw(&k, &nonces);
        /* A nonce that fails is thrown away, and is independent of the key and of the next one. */
        if (declassify(ecdsa_sign_with_nonce(&signature, &d, &e, &k) | bad_secret)) {
            break;
        }
        if (attempt == ECDSA_NONCE_ATTEMPTS) {
            return STATUS_NO_NONCE;
        }
        nonces_reject(&nonces);
    }

    if (task->options & OPTION_LOW_S) {
        /* -s belongs to -R. */
        const mask_t is_high = scalar_is_high(&signature.s);
        scalar_negate_if(&signature.s, is_high);
        signature.recovery_id ^= (uint32_t)(is_high & 1);
    }
    sec1_write_number(task->signature, &signature.r);
    sec1_write_number(&task->signature[SCALAR_BYTES], &signature.s);
    task->signature[ECDSA_ID_AT] = (uint8_t)signature.recovery_id;
    bytes_clear_if(task->signature, sizeof task->signature, bad_secret);
    return (status)(bad_secret & STATUS_BAD_SECRET);
}

static inline status ecdsa_prepare_vartime(prepared_key *key, const signature_task *task) {
    affine q;
    const status verdict = group_decode_vartime(&q, task->public_key, task->key_length);
    if (verdict == STATUS_OK) {
        group_prepare_vartime(&key->tables, &q);
    }
    return verdict;
}

/* Returns whether every part is in range. */
static NOINLINE bool ecdsa_read_signature_vartime(ecdsa_signature *signature, const signature_task *task) {
    signature->recovery_id = task->options & OPTION_RECOVERABLE ? task->signature[ECDSA_ID_AT] : 0;
    return signature->recovery_id < 4 && sec1_read_number(&signature->r, task->signature) &&
           sec1_read_number(&signature->s, &task->signature[SCALAR_BYTES]) &&
           !((task->options & OPTION_LOW_S) && scalar_is_high(&signature->s));
}

static inline bool ecdsa_verify_vartime(const signature_task *task, const prepared_key *key) {
    ecdsa_signature signature;
    affine q;
    if (!ecdsa_read_signature_vartime(&signature, task) ||
        (!key && group_decode_vartime(&q, task->public_key, task->key_length) != STATUS_OK)) {
        return false;
    }
    scalar e;
    ecdsa_digest(&e, task);
    return ecdsa_holds_vartime(&signature, &e, &q, key, (task->options & OPTION_RECOVERABLE) != 0);
}

/* Writes the public key for which the signature verifies. Returns whether there is one. */
static inline bool ecdsa_recover_vartime(signature_task *task) {
    ecdsa_signature signature;
    scalar e;
    affine q;
    ecdsa_digest(&e, task);
    if (!ecdsa_read_signature_vartime(&signature, task) || !ecdsa_find_key_vartime(&q, &signature, &e)) {
        return false;
    }
    group_encode(task->public_key, &q);
    return true;
}
