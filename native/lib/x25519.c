/* The X25519 functions of curvelane.h. */
#define CURVE CURVELANE_X25519
#define STACK_BYTES (20 * 1024)
#include "lib/curve.h"

enum { KEY_BYTES = 32 };

/* Nine keys fill eight lanes and leave one for the single ladder. */
const curve_code curvelane_private_x25519 = {
    .functions = FUNCTIONS,
    .answer = {.secret_length = KEY_BYTES,
               .public_length = KEY_BYTES,
               .count = 9,
               .digest = {0xa5, 0x86, 0x62, 0xe5, 0xf1, 0x97, 0x8b, 0x98, 0x69, 0x01, 0x13, 0x68, 0xe5, 0x0b, 0x2b,
                          0x7b}},
};

int curvelane_x25519_public_key(uint8_t public_key[32], const uint8_t secret[32]) {
    return public_key_of(public_key, KEY_BYTES, secret);
}

int curvelane_x25519(uint8_t shared[32], const uint8_t secret[32], const uint8_t peer[32]) {
    return run((backend_request){shared, secret, peer, KEY_BYTES, KEY_BYTES, 1}).code;
}

size_t curvelane_x25519_batch(uint8_t *shared, const uint8_t *secrets, const uint8_t *peers, size_t n) {
    return run((backend_request){shared, secrets, peers, KEY_BYTES, KEY_BYTES, n}).failures;
}
