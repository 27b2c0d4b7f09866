/* A known-answer test that reaches every kernel of a back end: public keys, single exchanges and a full batch. */
#include <string.h>

#include "lib/backend.h"

#define BUFFER_BYTES (9 * 32)

/* Each key meets its own public key. Nothing here is secret. */
bool curvelane_private_self_test(backend_function *run, const known_answer *answer) {
    uint8_t secrets[BUFFER_BYTES];
    uint8_t points[BUFFER_BYTES];
    for (size_t i = 0; i < BUFFER_BYTES; i++) {
        secrets[i] = (uint8_t)(i * 151 % 251);
    }
    run(&(backend_request){points, secrets, NULL, answer->public_length, 0, answer->count});
    run(&(backend_request){points, secrets, points, answer->secret_length, answer->public_length, answer->count});

    uint8_t digest[DIGEST_BYTES] = {0};
    for (size_t i = 0; i < answer->count * answer->secret_length; i++) {
        digest[i % DIGEST_BYTES] ^= points[i];
    }
    return memcmp(digest, answer->digest, DIGEST_BYTES) == 0;
}
