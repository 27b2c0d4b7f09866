/* What the signature schemes have in common. Each has these functions, with its own name for "scheme":
 *
 *   status scheme_public_key(signature_task *task)
 *       Writes the secret's public key.
 *   status scheme_sign(signature_task *task)
 *       Writes the signature, which is all zero unless the status is STATUS_OK.
 *   status scheme_prepare_vartime(prepared_key *key, const signature_task *task)
 *       Makes tables for the task's public key. It refuses only a key that no option would let verify.
 *   bool scheme_verify_vartime(const signature_task *task, const prepared_key *key)
 *       `key` is null, or the tables of the task's public key, which give the same answer sooner.
 *   void scheme_begin(hash *h, const signature_task *task)
 *       Starts the hash into which verifying reads the message, and signing too if it reads it only once.
 *
 * The first two run in constant time in the secret and the added entropy. */
#pragma once

#include "group/group.h"
#include "protocol/message.h"

#ifndef SUM_TERMS_MAX
#error "protocol/signature.h needs the parameter SUM_TERMS_MAX"
#endif

#define HAS_SIGNATURES 1

#define SIGNATURE_EXTRA_MAX 4096

/* The bits of `options`. A scheme ignores those of another. */
enum {
    /* The task holds all that scheme_public_key wrote for its secret. */
    OPTION_KNOWN_KEY = 1,
    OPTION_ZIP215 = 2,
    OPTION_PREHASHED = 4,
    OPTION_LOW_S = 8,
    /* Another thread can write to the message. */
    OPTION_SHARED_MESSAGE = 16,
    /* The recovery id must be right too. */
    OPTION_RECOVERABLE = 32,
    OPTION_ED25519PH = 64,
};

/* Each scheme uses as much of an array as it needs. */
typedef struct {
    uint8_t secret[FE_BYTES];
    uint8_t public_key[GROUP_BYTES];
    /* Two numbers, and then ECDSA's recovery id. */
    uint8_t signature[2 * FE_BYTES + 1];
    /* Added entropy, or a context. */
    uint8_t extra[SIGNATURE_EXTRA_MAX];
    size_t key_length, extra_length;
    unsigned options;
    message *message;
} signature_task;

/* Public data. */
typedef struct {
    /* Whether only the rules of ZIP 215 accept it. */
    bool needs_zip215;
    group_prepared tables;
} prepared_key;

/* total = [of_base]G + [of_key]P, where P is the prepared key, or `p` if that is null. */
static NOINLINE void signature_sum_vartime(point *total, const scalar *of_base, const scalar *of_key, const affine *p,
                                           const prepared_key *key) {
    if (key) {
        group_sum_prepared_vartime(total, of_base, &key->tables, of_key);
        return;
    }
    group_multiples multiples;
    group_multiples_vartime(&multiples, p);
    group_sum_vartime(total, of_base, &(group_term){&multiples, *of_key}, 1);
}
