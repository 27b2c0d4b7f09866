/* Square roots modulo any odd prime p = 2^s * q + 1 with q odd, by Tonelli and Shanks, in constant time.
 * Magnitudes are 1. */
#pragma once

#include "field/power.h"

/* r = r * g^e and g = g^(2^count), where e has `count` secret bits, one to a byte. */
static NOINLINE void sqrt_multiply_by_power(fe *r, fe *g, const uint8_t *e, size_t count) {
    for (size_t i = 0; i < count; i++) {
        fe product;
        fe_mul2(&product, r, g, g, g, g);
        fe_move_if(r, &product, mask_if_odd(e[i]));
    }
}

/* Finds the `count` bits of e with h * g^e = 1, where g has order 2^count, and overwrites h and g.
 * Finding the low half and then the high half takes O(s log s) products in all, where bit by bit takes O(s^2). */
static NOINLINE void sqrt_logarithm(uint8_t *e, fe *h, fe *g, size_t count) {
    fe low_h;
    fe low_g;
    while (count > 1) {
        const size_t low = count / 2;
        fe_copy(&low_h, h);
        fe_copy(&low_g, g);
        for (size_t i = low; i < count; i++) {
            fe_sqr2(&low_h, &low_h, &low_g, &low_g);
        }
        sqrt_logarithm(e, &low_h, &low_g, low);
        sqrt_multiply_by_power(h, g, e, low);
        e += low;
        count -= low;
    }
    /* Now g is -1. */
    e[0] = (uint8_t)(fe_equal(h, g) & 1);
}

/* Multiplies the root of a * h by what removes h, whose order is a power of two. */
static NOINLINE void sqrt_correct(fe *root, fe *h, const fe *generator, size_t s) {
    uint8_t e[FE_MAX_BITS];
    fe g;
    fe_copy(&g, generator);
    sqrt_logarithm(e, h, &g, s);
    fe_copy(&g, generator);
    sqrt_multiply_by_power(root, &g, &e[1], s - 1);
}

/* Replaces a by its even root, and returns whether it has one. The generator has order 2^s. The exponent, of `bits`
 * bits, is (q + 1)/2 if s = 1, and (q - 1)/2 otherwise. */
static inline mask_t fe_sqrt(fe *a, const fe *generator, size_t s, const uint8_t *exponent, size_t bits) {
    fe root;
    fe h;
    fe_copy(&root, a);
    fe_power(&root, NULL, exponent, bits);
    if (s > 1) {
        fe_copy(&h, &root);
        fe_mul(&root, &root, a);
        fe_mul(&h, &h, &root);
        sqrt_correct(&root, &h, generator, s);
    }
    fe_negate_if(&root, fe_is_odd(&root));
    fe_sqr(&h, &root);
    const mask_t is_square = fe_equal(&h, a);
    fe_copy(a, &root);
    return is_square;
}
