/* The P-521 functions of curvelane.h. */
#define CURVE CURVELANE_P521
#define STACK_BYTES (28 * 1024)
#include "lib/curve.h"

enum { SECRET_BYTES = 66, COMPRESSED_BYTES = 67, UNCOMPRESSED_BYTES = 133 };

const curve_code curvelane_private_p521 = {
    .functions = FUNCTIONS,
    .answer = {.secret_length = SECRET_BYTES,
               .public_length = UNCOMPRESSED_BYTES,
               .count = 1,
               .digest = {0x76, 0x35, 0x5e, 0xe3, 0x72, 0x1d, 0x6e, 0x46, 0x0a, 0x79, 0x2d, 0x2a, 0x25, 0x6d, 0x4f,
                          0x14}},
};

static int refuse_length(uint8_t *output, size_t length) {
    for (size_t i = 0; i < length; i++) {
        output[i] = 0;
    }
    return CURVELANE_INVALID_LENGTH;
}

int curvelane_p521_public_key(uint8_t *public_key, size_t public_key_len, const uint8_t secret[66]) {
    if (public_key_len != COMPRESSED_BYTES && public_key_len != UNCOMPRESSED_BYTES) {
        return refuse_length(public_key, public_key_len);
    }
    uint8_t point[UNCOMPRESSED_BYTES];
    const int code = public_key_of(point, sizeof point, secret);
    if (public_key_len == COMPRESSED_BYTES) {
        /* The prefix 4 becomes 2 or 3, and the zero of a failure stays. */
        point[0] = (uint8_t)(point[0] >> 1 | (point[UNCOMPRESSED_BYTES - 1] & 1));
    }
    memcpy(public_key, point, public_key_len);
    wipe(point, sizeof point);
    return code;
}

int curvelane_p521(uint8_t shared[66], const uint8_t secret[66], const uint8_t *peer, size_t peer_len) {
    if (peer_len != COMPRESSED_BYTES && peer_len != UNCOMPRESSED_BYTES) {
        return refuse_length(shared, SECRET_BYTES);
    }
    return run((backend_request){shared, secret, peer, SECRET_BYTES, peer_len, 1}).code;
}
