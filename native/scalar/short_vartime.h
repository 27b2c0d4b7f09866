/* Writes a public scalar k as a fraction of two numbers of half its length, which halves the doublings of a
 * verification (Antipa and others, "Accelerated Verification of ECDSA Signatures").
 *
 * Euclid's algorithm on n and k gives ever smaller remainders r = t k modulo n, with ever larger t. Half way, both are
 * near the square root of n. As in Lehmer's method, runs of steps are worked out on the leading 31 bits alone.
 *
 * The steps only choose t. The numerator is then computed from it exactly, so a poor choice costs time and no more. */
#pragma once

#include "scalar/scalar.h"

#define SHORT_LEADING_BITS 31

/* A round takes off about 15 bits, which leaves a few rounds to spare. */
#define SHORT_ROUNDS (SCALAR_BITS / 20)

/* r = t k modulo n. The words are in two's complement, and r is not negative. */
typedef struct {
    uint32_t r[SCALAR_WORDS];
    uint32_t t[SCALAR_WORDS];
} short_row;

/* r = u a + v b, wrapping. |u| and |v| are at most 2^16. */
static NOINLINE void short_combine(uint32_t *r, int64_t u, const uint32_t *a, int64_t v, const uint32_t *b) {
    int64_t sum = 0;
    CHECK(__builtin_llabs(u) <= 1 << 16 && __builtin_llabs(v) <= 1 << 16);
    for (int i = 0; i < SCALAR_WORDS; i++) {
        sum = (sum >> 32) + u * a[i] + v * b[i];
        r[i] = (uint32_t)sum;
    }
}

/* A leading part, and how it is made of the two rows that the round began with. */
typedef struct {
    uint32_t lead;
    int32_t u, v;
} short_step;

static inline void short_apply_vartime(short_row *r, short_step step, const short_row rows[2]) {
    short_combine(r->r, step.u, rows[0].r, step.v, rows[1].r);
    /* The leading parts were cut short, so the last step of a round may overshoot. */
    const int sign = r->r[SCALAR_WORDS - 1] >> 31 ? -1 : 1;
    if (sign < 0) {
        short_combine(r->r, -1, r->r, 0, r->r);
    }
    short_combine(r->t, sign * step.u, rows[0].t, sign * step.v, rows[1].t);
}

/* One round, towards a second remainder of SCALAR_BITS / 2 bits. Returns whether it made any step. */
static inline bool short_round_vartime(short_row rows[2]) {
    const int lengths[2] = {words_bit_length_vartime(rows[0].r, SCALAR_WORDS),
                            words_bit_length_vartime(rows[1].r, SCALAR_WORDS)};
    const int shift = (lengths[0] > lengths[1] ? lengths[0] : lengths[1]) - SHORT_LEADING_BITS;
    if (lengths[1] <= SCALAR_BITS / 2 + 1) {
        return false;
    }
    short_step larger = {words_window(rows[0].r, SCALAR_WORDS, shift), 1, 0};
    short_step smaller = {words_window(rows[1].r, SCALAR_WORDS, shift), 0, 1};

    /* Below half of its bits, a leading part says nothing of the true remainder. */
    const int goal = SCALAR_BITS / 2 + 1 - shift;
    const uint32_t least = 1U << (goal > SHORT_LEADING_BITS / 2 + 1 ? goal : SHORT_LEADING_BITS / 2 + 1);
    if (smaller.lead < least) {
        return false;
    }
    while (smaller.lead >= least) {
        const uint32_t quotient = larger.lead / smaller.lead;
        const short_step next = {larger.lead - quotient * smaller.lead, larger.u - (int32_t)quotient * smaller.u,
                                 larger.v - (int32_t)quotient * smaller.v};
        larger = smaller;
        smaller = next;
    }

    const short_row before[2] = {rows[0], rows[1]};
    short_apply_vartime(&rows[0], larger, before);
    short_apply_vartime(&rows[1], smaller, before);
    return true;
}

/* numerator = k * denominator, and the denominator is never 0. For over 99 in 100 random k, each of them or its
 * negative has about half the bits of n. */
static inline void scalar_to_fraction_vartime(scalar *numerator, scalar *denominator, const scalar *k) {
    short_row rows[2] = {{SCALAR_ORDER_WORDS, {0}}, {{0}, {1}}};
    for (int i = 0; i < SCALAR_WORDS; i++) {
        rows[1].r[i] = k->word[i];
    }
    for (int round = 0; round < SHORT_ROUNDS && short_round_vartime(rows); round++) {
    }

    uint32_t *const t = rows[1].t;
    short_combine(denominator->word, t[SCALAR_WORDS - 1] >> 31 ? -1 : 1, t, 0, t);
    const int length = words_bit_length_vartime(denominator->word, SCALAR_WORDS);
    if (length == 0 || length >= SCALAR_BITS) {
        *denominator = (scalar){{1}};
    }
    scalar_mul(numerator, k, denominator);
}
