/* The toy curve with its scalars and its whole group law, and a tally of checks. */
#pragma once

#include "toy_curve.h"

#define HASH_BITS 256
#define WINDOW_BITS 3
#define BASE_PASSES 2
#define SUM_TERMS_MAX 128
#define SUM_PARTS 2
#define SUM_BASE_WIDTH 6

#define SCALAR_BITS 10
#define SCALAR_WORDS 1
#define TOY_R ((UINT64_C(1) << 32) % TOY_ORDER)
#define SCALAR_ORDER_WORDS {TOY_ORDER}
#define SCALAR_R_WORDS {TOY_R}
#define SCALAR_R_SQUARED_WORDS {TOY_R * TOY_R % TOY_ORDER}

/* inverses[k] = 1 / k modulo the order. */
static uint32_t inverses[TOY_ORDER];

static void scalar_row(uint32_t r[1], const uint32_t t[1], const uint32_t x[1], const uint32_t y[1]) {
    r[0] = (uint32_t)((t[0] + (uint64_t)x[0] * y[0]) * inverses[TOY_R] % TOY_ORDER);
}

#include "group/jacobian_law.h"

#include DOUBLING

#include "protocol/signature.h"

/* Every message here is empty. */
static inline void message_absorb(hash *hashes, size_t count, const message *m) {
    (void)hashes, (void)count, (void)m;
}

static inline void message_replace(message *m, const uint8_t digest[HASH_BYTES]) {
    (void)m, (void)digest;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the contract sets the types. */
static inline size_t message_copy_start(uint8_t *bytes, size_t most, const message *m) {
    (void)bytes, (void)most, (void)m;
    return 0;
}

static long right, wrong;

static void expect(bool holds) {
    *(holds ? &right : &wrong) += 1;
}

static void list_multiples_and_inverses(void) {
    list_multiples();
    for (uint32_t k = 1; k < TOY_ORDER; k++) {
        while (k * inverses[k] % TOY_ORDER != 1) {
            inverses[k]++;
        }
    }
}
