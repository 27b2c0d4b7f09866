/* What the public functions of one curve are made of. CURVE is its curvelane_curve, and STACK_BYTES more than any of
 * its back ends uses in an optimised build. The tests look for what a wipe has missed. */
#pragma once

#if !defined(CURVE) || !defined(STACK_BYTES)
#error "lib/curve.h needs the parameters CURVE and STACK_BYTES"
#endif

#include <string.h>

#include "lib/backend.h"

#define BACKEND(curve, needs, name, function) backend_function function; /* NOLINT(bugprone-macro-parentheses) */
#include "generated/backends.gen.h"
#undef BACKEND

/* The compiler settles each choice, so the linker never hears of another curve's functions. */
static backend_function *const FUNCTIONS[] = {
#define BACKEND(curve, needs, name, function) (curve) == CURVE ? (function) : NULL,
#include "generated/backends.gen.h"
#undef BACKEND
};

/* The asm statement may read the bytes, so the compiler must write them. */
static inline void wipe(uint8_t *bytes, size_t length) {
    memset(bytes, 0, length);
    __asm__ volatile("" : : "r"(bytes) : "memory");
}

/* Zeroes the stack just below the caller's frame, where the back end's frames were. */
static NOINLINE void wipe_stack(void) {
    uint8_t stack[STACK_BYTES];
    wipe(stack, sizeof stack);
}

static inline backend_result run(backend_request request) {
    const backend_result result = FUNCTIONS[curvelane_private_dispatch(CURVE)](&request);
    wipe_stack();
    return result;
}

static inline int public_key_of(uint8_t *output, size_t length, const uint8_t *secret) {
    return run((backend_request){.outputs = output, .secrets = secret, .output_length = length, .count = 1}).code;
}
