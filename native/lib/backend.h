/* The boundary between the public functions and the back ends, each of which is one translation unit. */
#pragma once

#include "base/compiler.h"
#include "curvelane.h"

#ifndef __OPTIMIZE__
#error "Compile curvelane with -O2 or -O3: without them it leaves secrets deeper in the stack than it wipes."
#endif

/* Any number of operations on one curve, with the keys of each array end to end. */
typedef struct {
    uint8_t *outputs;
    const uint8_t *secrets;
    const uint8_t *peers;
    /* The leading bytes of each result to keep, and the length of each peer. Neither exceeds a point's.
     * A peer_length of 0 asks for public keys in place of shared secrets. */
    size_t output_length, peer_length;
    size_t count;
} backend_request;

typedef struct {
    /* Of the last operation. */
    int code;
    size_t failures;
} backend_result;

/* Constant time in the secrets, up to and including the result. Leaves them on the stack. */
typedef backend_result backend_function(const backend_request *request);

enum { DIGEST_BYTES = 16 };

/* What the self-test expects of a curve: `count` shared secrets, end to end, folded by exclusive or. */
typedef struct {
    size_t secret_length, public_length, count;
    uint8_t digest[DIGEST_BYTES];
} known_answer;

/* All the code of one curve is reached through this. Its definition shares a file with the curve's public functions, so
 * a program links it only if it calls one of them. */
typedef struct {
    /* One for each row of generated/backends.gen.h. Those of other curves are null. */
    backend_function *const *functions;
    known_answer answer;
} curve_code;

extern const curve_code curvelane_private_x25519, curvelane_private_p521, curvelane_private_e521;

/* The row of the back end that the curve uses now. */
size_t curvelane_private_dispatch(curvelane_curve curve);

/* Whether a back end gives the known answer. */
bool curvelane_private_self_test(backend_function *run, const known_answer *answer);
