/* A message may be larger than a module's memory. So a unit's ending defines this type, and the ways to read it. */
#pragma once

#include "hash/sha2.h"

#define HAS_MESSAGES 1

typedef struct message message;

/* Adds the whole message to each of `count` hashes, in one reading. A message that came in pieces has already gone into
 * a hash that began as this one did, and can be read only once. */
static void message_absorb(hash *hashes, size_t count, const message *m);

/* Copies the first `most` bytes of the message, or all of a shorter one. Returns how many that is. */
static size_t message_copy_start(uint8_t *bytes, size_t most, const message *m);

/* From now on, the message is this digest. */
static void message_replace(message *m, const uint8_t digest[HASH_BYTES]);

/* digest = the hash that has begun as h and ends with the message. It leaves h fit only for hash_init. */
static NOINLINE void message_digest(uint8_t digest[HASH_BYTES], hash *h, const message *m) {
    message_absorb(h, 1, m);
    hash_final(digest, h);
}
