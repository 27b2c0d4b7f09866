/* curvelane: constant-time X25519, P-521 and E-521 key exchange.
 *
 * Every function is thread-safe, allocates nothing, uses under 32 KiB of stack and wipes it before returning.
 * An output may be the same buffer as an input. Pointers must not be null, except where that is allowed below.
 * The caller makes secret keys, from the system's random generator, and wipes its own copies. */
#ifndef CURVELANE_H
#define CURVELANE_H

#include <stddef.h>
#include <stdint.h>

/* The release that this header belongs to, which is also that of the npm package. */
#define CURVELANE_VERSION_MAJOR 0
#define CURVELANE_VERSION_MINOR 2
#define CURVELANE_VERSION_PATCH 0
#define CURVELANE_VERSION_STRING "0.2.0"

/* For #if: release 1.2.3 is 1002003. */
#define CURVELANE_VERSION_NUMBER                                                                                       \
    (CURVELANE_VERSION_MAJOR * 1000000 + CURVELANE_VERSION_MINOR * 1000 + CURVELANE_VERSION_PATCH)

#ifdef __cplusplus
extern "C" {
#endif

/* The library is compiled with every other name hidden. */
#pragma GCC visibility push(default)

#define CURVELANE_MUST_CHECK __attribute__((warn_unused_result))

/* What the functions that return int return. After an error, the whole output is zero. */
enum {
    CURVELANE_OK = 0,
    CURVELANE_INVALID_LENGTH = -1,
    CURVELANE_INVALID_SECRET_KEY = -2,
    CURVELANE_INVALID_PUBLIC_KEY = -3,
    CURVELANE_UNSUPPORTED_CPU = -4,
    CURVELANE_UNKNOWN_BACKEND = -5,
    CURVELANE_SELF_TEST_FAILED = -6
};

/* A constant sentence that describes one of the codes above. */
const char *curvelane_error_message(int code);

/* X25519 (RFC 7748). Any 32 bytes are a secret key. A peer that makes the shared secret all zero is refused. */

int curvelane_x25519_public_key(uint8_t public_key[32], const uint8_t secret[32]);
CURVELANE_MUST_CHECK int curvelane_x25519(uint8_t shared[32], const uint8_t secret[32], const uint8_t peer[32]);

/* n exchanges, with the 32-byte keys of each array end to end. Returns how many peers were refused; their outputs are
 * zero. With n = 0 the pointers may be null. */
CURVELANE_MUST_CHECK size_t curvelane_x25519_batch(uint8_t *shared, const uint8_t *secrets, const uint8_t *peers,
                                                   size_t n);

/* P-521. A secret key is a big-endian number in [1, n - 1]. A public key is a SEC 1 point of 133 bytes, or of 67 when
 * compressed, and its length chooses between the two. The shared secret is x, big-endian. */

CURVELANE_MUST_CHECK int curvelane_p521_public_key(uint8_t *public_key, size_t public_key_len,
                                                   const uint8_t secret[66]);
CURVELANE_MUST_CHECK int curvelane_p521(uint8_t shared[66], const uint8_t secret[66], const uint8_t *peer,
                                        size_t peer_len);

/* E-521, in this project's own format. A secret key is little-endian and is clamped. A public key is y, little-endian,
 * with the low bit of x in bit 527. The shared secret is y. */

CURVELANE_MUST_CHECK int curvelane_e521_public_key(uint8_t public_key[66], const uint8_t secret[66]);
CURVELANE_MUST_CHECK int curvelane_e521(uint8_t shared[66], const uint8_t secret[66], const uint8_t peer[66]);

/* Back ends. Each curve starts on the best one that the CPU runs, so most programs need none of this. All give the same
 * results. Which ones exist depends on the target, and may change in any release. */

typedef enum { CURVELANE_X25519, CURVELANE_P521, CURVELANE_E521 } curvelane_curve;

/* The name of the back end in use, or null if there is no such curve. */
const char *curvelane_backend(curvelane_curve curve);

/* The names of the back ends in this build, whether or not the CPU runs them, and null from the first index past them.
 */
const char *curvelane_backend_at(curvelane_curve curve, size_t index);

/* Makes every thread use the named back end for this curve, or the best one again if the name is null. An error changes
 * nothing: CURVELANE_UNKNOWN_BACKEND, CURVELANE_UNSUPPORTED_CPU or CURVELANE_SELF_TEST_FAILED. */
CURVELANE_MUST_CHECK int curvelane_use_backend(curvelane_curve curve, const char *name);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
