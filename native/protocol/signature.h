/* What every signature scheme offers to its module. A message of any length passes through `chunk`, a piece at a time,
 * so signing and verifying are each a series of calls on one task.
 *
 * The protocol first defines SIGNATURE_SECRET_BYTES, SIGNATURE_PUBLIC_BYTES and SIGNATURE_BYTES, and three types:
 * signature_state, for what it keeps between the calls of a series; prepared_key; and signature_batch. The last two
 * hold only public data. */
#pragma once

#ifndef SIGNATURE_BYTES
#error "protocol/signature.h needs a protocol to include it"
#endif

#include "base/bytes.h"
#include "base/status.h"

#define HAS_SIGNATURES 1

/* It is wiped after every call. Hashing a piece of this size takes far longer than the call that brings it. */
#define SIGNATURE_CHUNK_BYTES 4096

/* The bits of `options`. A scheme ignores those of another. */
enum {
    /* The task holds the public key that signature_public_key gave for its secret. */
    OPTION_KNOWN_KEY = 1,
    OPTION_ZIP215 = 2,
    OPTION_PREHASHED = 4,
    OPTION_LOW_S = 8,
};

/* All zero at the start of a series. */
typedef struct {
    uint8_t secret[SIGNATURE_SECRET_BYTES];
    uint8_t public_key[SIGNATURE_PUBLIC_BYTES];
    uint8_t signature[SIGNATURE_BYTES];
    uint8_t chunk[SIGNATURE_CHUNK_BYTES];
    signature_state state;
} signature_task;

/* Writes the secret's public key. Constant time in the secret, as signing is. */
static status signature_public_key(signature_task *task);

/* Checks the task's public key by the rules that hold without options, and leaves it there in its long form. */
static status signature_read_key_vartime(signature_task *task, size_t key_length);

/* Takes the next `length` bytes of the message from the chunk. */
static void signature_absorb(signature_task *task, size_t length);

/* Signing is sign_begin, the message, and sign_finish. Where sign_again returns true, the message comes once more in
 * between. A message that fits one chunk must then stay there, and not be copied in a second time. sign_finish takes
 * `extra_length` bytes of added entropy from the chunk, and leaves the signature zero unless it returns STATUS_OK.
 * After STATUS_RETRY it is called again. */
static void sign_begin(signature_task *task, unsigned options);
static bool sign_again(signature_task *task);
static status sign_finish(signature_task *task, size_t extra_length);

/* Verifying is verify_begin, the message, and one of the three endings below. The task holds the signature, and a
 * public key of `key_length` bytes. */
static void verify_begin(signature_task *task, unsigned options, size_t key_length);
static bool verify_finish_vartime(signature_task *task);

/* The same answer, sooner, for a key that verify_prepare_vartime has accepted. It refuses only a key that no option
 * would let verify. */
static status verify_prepare_vartime(prepared_key *key, const signature_task *task, size_t key_length);
static bool verify_finish_prepared_vartime(signature_task *task, const prepared_key *key);

/* Makes the signature number `index` of a batch, counting up from 0. batch_finish_vartime then gives the answer for
 * each of the first `count`, as 0 or 1. */
static void verify_finish_in_batch_vartime(signature_task *task, signature_batch *batch, size_t index);
static void batch_finish_vartime(uint8_t *answers, signature_batch *batch, size_t count);
