/* What the C test programs and the benchmark share: the three curves behind one pair of functions. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "curvelane.h"

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)

static inline void expect(bool holds, const char *text, const char *file, int line) {
    if (!holds) {
        (void)fprintf(stderr, "%s:%d: expected %s\n", file, line, text);
        abort();
    }
}

enum { CURVE_COUNT = 3, MAX_SECRET = 66, MAX_PUBLIC = 133 };

/* A shared secret is as long as a secret key. */
static const struct {
    const char *name;
    size_t secret_length, public_length;
} CURVES[CURVE_COUNT] = {
    [CURVELANE_X25519] = {"X25519", 32, 32},
    [CURVELANE_P521] = {"P-521", 66, 133},
    [CURVELANE_E521] = {"E-521", 66, 66},
};

/* Only P-521 reads the length. */
static inline int public_key(curvelane_curve curve, uint8_t *output, size_t length, const uint8_t *secret) {
    if (curve == CURVELANE_P521) {
        return curvelane_p521_public_key(output, length, secret);
    }
    return (curve == CURVELANE_X25519 ? curvelane_x25519_public_key : curvelane_e521_public_key)(output, secret);
}

static inline int shared_secret(curvelane_curve curve, uint8_t *output, const uint8_t *secret, const uint8_t *peer,
                                size_t length) {
    if (curve == CURVELANE_P521) {
        return curvelane_p521(output, secret, peer, length);
    }
    return (curve == CURVELANE_X25519 ? curvelane_x25519 : curvelane_e521)(output, secret, peer);
}

/* Repeatable bytes whose first is 1, so that any 66 of them from the start are a valid key on every curve. */
static inline void fill_bytes(uint8_t *bytes, size_t length, uint32_t seed) {
    for (size_t i = 0; i < length; i++) {
        seed = seed * 1664525 + 1013904223;
        bytes[i] = i == 0 ? 1 : (uint8_t)(seed >> 24);
    }
}

/* More than any unit's LARGE_TABLE_AFTER. answers.ts checks that. */
enum { WARMING_CALLS = 520 };

/* Makes enough public keys for the current back end to move on to its large table, if it has one. */
static inline void reach_large_table(curvelane_curve curve) {
    uint8_t secret[MAX_SECRET], output[MAX_PUBLIC];
    fill_bytes(secret, sizeof secret, 1);
    for (int i = 0; i < WARMING_CALLS; i++) {
        EXPECT(public_key(curve, output, CURVES[curve].public_length, secret) == CURVELANE_OK);
    }
}

static inline bool all_zero(const uint8_t *bytes, size_t length) {
    return length == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, length - 1) == 0);
}

/* Calls visit() with each back end of the curve that the CPU runs selected in turn. */
static inline void for_each_backend(curvelane_curve curve, void (*visit)(curvelane_curve curve)) {
    const char *name;
    for (size_t i = 0; (name = curvelane_backend_at(curve, i)); i++) {
        const int code = curvelane_use_backend(curve, name);
        EXPECT(code == CURVELANE_OK || code == CURVELANE_UNSUPPORTED_CPU);
        if (code == CURVELANE_OK) {
            visit(curve);
        }
    }
}

static inline void for_every_backend(void (*visit)(curvelane_curve curve)) {
    for (curvelane_curve curve = 0; curve <= CURVELANE_E521; curve++) {
        for_each_backend(curve, visit);
    }
}
