/* Square roots of fractions, modulo a prime that is 3 modulo 4 or 5 modulo 8. Each takes one power and no inversion. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "field/root.h needs a field's products first"
#endif

#include "field/field.h"

/* The exponent is p shifted right by this many bits: (p - 3) / 4 or (p - 5) / 8. */
#define ROOT_SHIFT (FE_PRIME[0] % 4 == 3 ? 2 : 3)

/* A run of up to 1024 ones is built in at most two steps for each bit of its length. */
#define ROOT_MAX_RUNS 20

/* One element, or two whose products share the lanes. */
typedef struct {
    fe lane[2];
} root_operand;

/* r = r^(2^shift) * a. */
static NOINLINE void root_step(root_operand *r, int shift, const root_operand *a, size_t count) {
    fe_sqr_times(r->lane, count, shift);
    if (count == 2) {
        fe_mul2(&r->lane[0], &r->lane[0], &a->lane[0], &r->lane[1], &r->lane[1], &a->lane[1]);
    } else {
        fe_mul(&r->lane[0], &r->lane[0], &a->lane[0]);
    }
}

/* How many ones the exponent has in a row, from bit `top` of p downwards. */
static inline int root_run_length(int top) {
    int bit = top;
    while (bit >= ROOT_SHIFT && (FE_PRIME[bit / 32] >> (bit % 32) & 1)) {
        bit--;
    }
    return top - bit;
}

/* Raises r to the exponent. The primes of elliptic curves are a few long runs of ones, so this keeps powers of the form
 * r^(2^n - 1). Doubling n, or adding one to it, builds the first run. The later runs are put together from those. */
static NOINLINE void root_power(root_operand *r, size_t count) {
    root_operand runs[ROOT_MAX_RUNS];
    int lengths[ROOT_MAX_RUNS] = {1};
    int last = 0;
    runs[0] = *r;

    const int first = root_run_length(FE_BITS - 1);
    for (int place = ROOT_MAX_RUNS / 2; place >= 0; place--) {
        for (int part = last; lengths[last] < first >> place; part = 0) {
            root_step(r, lengths[part], &runs[part], count);
            lengths[last + 1] = lengths[last] + lengths[part];
            runs[++last] = *r;
        }
    }

    int zeros = 0;
    for (int top = FE_BITS - 1 - first; top >= ROOT_SHIFT;) {
        const int ones = root_run_length(top);
        if (ones == 0) {
            zeros++;
            top--;
            continue;
        }
        int part = last;
        while (lengths[part] > ones) {
            part--;
        }
        root_step(r, zeros + lengths[part], &runs[part], count);
        zeros = 0;
        top -= lengths[part];
    }
    fe_sqr_times(r->lane, count, zeros);
}

/* For each of 1 or 2 fractions, x = u (uv)^e with the exponent above. If u / v is a square, then v x^2 = u when p is 3
 * modulo 4, and v x^2 = +-u when p is 5 modulo 8. The caller tests which holds. Their magnitudes must suit a product.
 */
static inline void fe_root_candidates(fe *x, const fe *u, const fe *v, size_t count) {
    root_operand power = {0};
    for (size_t i = 0; i < count; i++) {
        fe_mul(&power.lane[i], &u[i], &v[i]);
    }
    root_power(&power, count);
    for (size_t i = 0; i < count; i++) {
        fe_mul(&x[i], &u[i], &power.lane[i]);
    }
}
