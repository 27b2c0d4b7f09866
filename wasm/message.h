/* How a message of any length passes through a module's fixed memory. ts/internal/message.ts is the other
 * side. */
#pragma once

#include "protocol/message.h"

/* It is wiped after every call. Hashing a chunk of this size takes far longer than the call that brings it. */
#define MESSAGE_CHUNK_BYTES 4096

/* A message of one chunk is there from the start, and nobody can change it. */
struct message {
    uint8_t chunk[MESSAGE_CHUNK_BYTES];
    /* Every chunk before the last is full. */
    size_t last_index, last_length;
    /* For a message in pieces: its hash so far, which TypeScript keeps between them, and whether that is all of it. */
    hash so_far;
    bool is_absorbed;
};

/* The module's only import. It copies that chunk of the message into the buffer. */
__attribute__((import_module("message"), import_name("load"))) void message_load(size_t index);

/* Makes a chunk current, and returns its length. */
static inline size_t message_seek(const message *m, size_t index) {
    if (m->last_index > 0) {
        message_load(index);
    }
    return index == m->last_index ? m->last_length : MESSAGE_CHUNK_BYTES;
}

static NOINLINE void message_absorb(hash *hashes, size_t count, const message *m) {
    if (m->is_absorbed) {
        *hashes = m->so_far;
        return;
    }
    for (size_t index = 0; index <= m->last_index; index++) {
        const size_t length = message_seek(m, index);
        for (size_t i = 0; i < count; i++) {
            hash_update(&hashes[i], m->chunk, length);
        }
    }
}

static inline size_t message_copy_start(uint8_t *bytes, size_t most, const message *m) {
    const size_t length = message_seek(m, 0);
    const size_t taken = length < most ? length : most;
    bytes_copy(bytes, m->chunk, taken);
    return taken;
}

static inline void message_replace(message *m, const uint8_t digest[HASH_BYTES]) {
    bytes_copy(m->chunk, digest, HASH_BYTES);
    m->last_index = 0;
    m->last_length = HASH_BYTES;
    m->is_absorbed = false;
}
