/* A Schnorr signature hashes its message twice: into the nonce, and then into the challenge. If the message changed in
 * between, two signatures could share a nonce and differ in their challenges, which gives away the key. So where
 * another thread can write to it, the second reading makes the nonce's hash again. Constant time. */
#pragma once

#include "protocol/signature.h"

typedef struct {
    hash before_message;
    uint8_t digest[HASH_BYTES];
} first_reading;

/* Finishes a copy of `before_message` with the message. */
static inline void read_first(first_reading *reading, const signature_task *task) {
    hash h = reading->before_message;
    message_digest(reading->digest, &h, task->message);
}

/* digest = the hash that starts as `h` and ends with the message. Returns whether the message has changed. */
static inline mask_t read_again(uint8_t digest[HASH_BYTES], const hash *h, const first_reading *first,
                                const signature_task *task) {
    hash hashes[2] = {*h, first->before_message};
    const bool may_change = (task->options & OPTION_SHARED_MESSAGE) != 0;
    message_absorb(hashes, may_change ? 2 : 1, task->message);
    hash_final(digest, &hashes[0]);
    if (!may_change) {
        return 0;
    }
    uint8_t repeated[HASH_BYTES];
    hash_final(repeated, &hashes[1]);
    return ~bytes_equal(repeated, first->digest, HASH_BYTES);
}
