/* The arithmetic of ECDSA (FIPS 186-5, section 6.4), with its names: the secret d, its public key Q = [d]G, the digest
 * e, the nonce k, and the signature (r, s). */
#pragma once

#ifndef SCALAR_WORDS
#error "protocol/ecdsa_equation.h needs the kernels for a group's order first"
#endif

#include "group/base_table.h"
#include "group/multiples_vartime.h"
#include "scalar/scalar.h"

/* The digits of a public key's scalar. A sixth bit would save about as many additions as its table costs. */
#define ECDSA_WIDTH 5

_Static_assert(ECDSA_WIDTH <= VERIFY_BASE_WIDTH, "group/multiples_vartime.h has room for no wider table");
_Static_assert(SCALAR_BITS == FE_BITS, "the order is about as large as the prime");
_Static_assert(SCALAR_WORDS == FE_WORDS, "the order and the prime are added word by word");

typedef struct {
    scalar r, s;
} ecdsa_signature;

/* (x, y) = [a]G. They mean nothing for a = 0. Constant time. */
static NOINLINE void ecdsa_multiply_base(fe *x, fe *y, const scalar *a) {
    uint8_t bytes[SCALAR_BYTES];
    point multiple;
    fe inverse;
    scalar_to_bytes(bytes, a);
    point_multiply_base(&multiple, bytes);
    points_invert_denominators(&inverse, &multiple, 1);
    point_to_affine(x, y, &multiple, &inverse);
}

/* r = the x of [k]G modulo n, and s = (e + r d) / k. Returns whether that is a signature, which it is unless k, r or s
 * is zero. Constant time. */
static inline mask_t ecdsa_sign(ecdsa_signature *signature, const scalar *d, const scalar *e, const scalar *k) {
    fe x, y;
    uint8_t x_bytes[FE_BYTES];
    ecdsa_multiply_base(&x, &y, k);
    fe_to_bytes(x_bytes, &x);
    scalar_reduce(&signature->r, x_bytes, FE_BYTES);

    scalar k_inverse;
    scalar_invert(&k_inverse, k);
    scalar_mul(&signature->s, &signature->r, d);
    scalar_add(&signature->s, &signature->s, e);
    scalar_mul(&signature->s, &signature->s, &k_inverse);
    /* The inverse of zero is zero, so s covers k. */
    return ~scalar_is_zero(&signature->r) & ~scalar_is_zero(&signature->s);
}

/* Whether the x of a point is r modulo n. As p < 2n, it is then r or r + n. */
static inline bool ecdsa_x_matches_vartime(const point *a, const scalar *r) {
    uint32_t candidate[FE_WORDS];
    uint32_t less_p[FE_WORDS];
    for (int i = 0; i < FE_WORDS; i++) {
        candidate[i] = r->word[i];
    }
    while (words_sub(less_p, candidate, FE_PRIME, FE_WORDS)) {
        fe x;
        fe_from_words(&x, candidate);
        if (point_has_x_vartime(a, &x)) {
            return true;
        }
        words_add(candidate, candidate, SCALAR_ORDER, FE_WORDS);
    }
    return false;
}

/* Whether the x of [e / s]G + [r / s]Q is r modulo n. Neither r nor s is zero. `multiples` has Q's tables, for
 * `parts` parts: 1 or VERIFY_PARTS. */
static NOINLINE bool ecdsa_holds_vartime(const ecdsa_signature *signature, const scalar *e, const entry *multiples,
                                         int parts) {
    scalar s_inverse, u, v;
    scalar_invert(&s_inverse, &signature->s);
    scalar_mul(&u, e, &s_inverse);
    scalar_mul(&v, &signature->r, &s_inverse);

    sum_addition additions[SUM_ADDITIONS_FOR_PARTS(ECDSA_WIDTH) + SUM_ADDITIONS_FOR_PARTS(VERIFY_BASE_WIDTH)];
    const int stride = parts == 1 ? VERIFY_PARTS : 1;
    point_sum sum;
    point total;
    sum_init(&sum, additions, sizeof additions / sizeof additions[0]);
    sum_add_base_vartime(&sum, u.word, stride);
    sum_add_parts_vartime(&sum, multiples, ECDSA_WIDTH, v.word, stride, false);
    sum_evaluate_vartime(&total, &sum);
    return ecdsa_x_matches_vartime(&total, &signature->r);
}
