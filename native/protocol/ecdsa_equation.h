/* The arithmetic of ECDSA (FIPS 186-5, section 6.4), with its names: the secret d, its public key Q = [d]G, the digest
 * e, the nonce k, and the signature (r, s). */
#pragma once

#include "protocol/signature.h"

_Static_assert(SCALAR_BITS == FE_BITS, "the order is about as large as the prime");
_Static_assert(SCALAR_WORDS == FE_WORDS, "the order and the prime are added word by word");

typedef struct {
    scalar r, s;
} ecdsa_signature;

/* r = [a]G, which means nothing for a = 0. Constant time. */
static NOINLINE void ecdsa_multiply_base(affine *r, const scalar *a) {
    uint8_t bytes[SCALAR_BYTES];
    point multiple;
    scalar_to_bytes(bytes, a);
    group_mul_base(&multiple, bytes);
    group_to_affine(r, &multiple, 1);
}

/* r = the x of [k]G modulo n, and s = (e + r d) / k. Returns whether that is a signature, which it is unless k, r or s
 * is zero. Constant time. */
static inline mask_t ecdsa_sign_with_nonce(ecdsa_signature *signature, const scalar *d, const scalar *e,
                                           const scalar *k) {
    affine multiple;
    uint8_t x_bytes[FE_BYTES];
    ecdsa_multiply_base(&multiple, k);
    fe_to_bytes(x_bytes, &multiple.x);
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
        if (group_has_x_vartime(a, &x)) {
            return true;
        }
        words_add(candidate, candidate, SCALAR_ORDER, FE_WORDS);
    }
    return false;
}

/* Whether the x of [e / s]G + [r / s]Q is r modulo n. Neither r nor s is zero. Q is `prepared`, unless that is null. */
static NOINLINE bool ecdsa_holds_vartime(const ecdsa_signature *signature, const scalar *e, const affine *q,
                                         const group_prepared *prepared) {
    scalar s_inverse, u, v;
    scalar_invert(&s_inverse, &signature->s);
    scalar_mul(&u, e, &s_inverse);
    scalar_mul(&v, &signature->r, &s_inverse);

    point total;
    if (prepared) {
        group_sum_prepared_vartime(&total, &u, prepared, &v);
    } else {
        group_multiples multiples;
        group_multiples_vartime(&multiples, q);
        group_sum_vartime(&total, &u, &(group_term){&multiples, v}, 1);
    }
    return ecdsa_x_matches_vartime(&total, &signature->r);
}
