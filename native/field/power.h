/* Powers with a public exponent. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "field/power.h needs a field's products first"
#endif

#include "base/bytes.h"

/* A table of eight odd powers. A fifth bit would save under 2% of the products at 521 bits, and double the stack. */
#define POWER_WINDOW_BITS 4

/* One element, or two that share the lanes. */
typedef struct {
    fe lane[2];
} power_operand;

static NOINLINE void power_mul(power_operand *r, const power_operand *a, const power_operand *b, size_t lanes) {
    if (lanes == 2) {
        fe_mul2(&r->lane[0], &a->lane[0], &b->lane[0], &r->lane[1], &a->lane[1], &b->lane[1]);
    } else {
        fe_mul(&r->lane[0], &a->lane[0], &b->lane[0]);
    }
}

static ALWAYS_INLINE void power_sqr(power_operand *r, size_t lanes) {
    if (lanes == 2) {
        fe_sqr2(&r->lane[0], &r->lane[0], &r->lane[1], &r->lane[1]);
    } else {
        fe_sqr(&r->lane[0], &r->lane[0]);
    }
}

/* Raises `first`, and `second` unless it is null, to a little-endian exponent of `bits` bits, by a sliding window.
 * Magnitudes are 1. Constant time in the elements. */
static NOINLINE void fe_power(fe *first, fe *second, const uint8_t *exponent, size_t bits) {
    fe *const elements[2] = {first, second};
    const size_t lanes = second ? 2 : 1;
    /* A short exponent would not repay the table. */
    const size_t window_bits = bits > 24 ? POWER_WINDOW_BITS : 1;
    power_operand odd_powers[1 << (POWER_WINDOW_BITS - 1)];
    power_operand result;

    for (size_t i = 0; i < lanes; i++) {
        fe_copy(&odd_powers[0].lane[i], elements[i]);
    }
    power_mul(&result, &odd_powers[0], &odd_powers[0], lanes);
    for (size_t i = 1; i < (size_t)1 << (window_bits - 1); i++) {
        power_mul(&odd_powers[i], &odd_powers[i - 1], &result, lanes);
    }

    for (size_t i = 0; i < lanes; i++) {
        fe_set_bit(&result.lane[i], 1);
    }
    while (bits > 0) {
        /* A zero bit alone, or the longest window that ends in a one. */
        size_t end = bits - 1;
        if (bytes_bit(exponent, end)) {
            for (end = bits > window_bits ? bits - window_bits : 0; !bytes_bit(exponent, end); end++) {
            }
        }
        uint32_t window = 0;
        for (; bits > end; bits--) {
            window = 2 * window + bytes_bit(exponent, bits - 1);
            power_sqr(&result, lanes);
        }
        if (window != 0) {
            power_mul(&result, &result, &odd_powers[window / 2], lanes);
        }
    }
    for (size_t i = 0; i < lanes; i++) {
        fe_copy(elements[i], &result.lane[i]);
    }
}
