/* The E-521 functions of curvelane.h. */
#define CURVE CURVELANE_E521
#define STACK_BYTES (29 * 1024)
#include "lib/curve.h"

enum { KEY_BYTES = 66 };

const curve_code curvelane_private_e521 = {
    .functions = FUNCTIONS,
    .answer = {.secret_length = KEY_BYTES,
               .public_length = KEY_BYTES,
               .count = 1,
               .digest = {0xba, 0xed, 0xa0, 0xd9, 0x05, 0xa2, 0xe4, 0xee, 0xee, 0xef, 0x9a, 0xca, 0x56, 0xab, 0x58,
                          0xb4}},
};

int curvelane_e521_public_key(uint8_t public_key[66], const uint8_t secret[66]) {
    return public_key_of(public_key, KEY_BYTES, secret);
}

int curvelane_e521(uint8_t shared[66], const uint8_t secret[66], const uint8_t peer[66]) {
    return run((backend_request){shared, secret, peer, KEY_BYTES, KEY_BYTES, 1}).code;
}
