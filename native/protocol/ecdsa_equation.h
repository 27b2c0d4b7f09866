/* The arithmetic of ECDSA (FIPS 186-5, section 6.4), with its names: the secret d, its public key Q = [d]G, the digest
 * e, the nonce k, and the signature (r, s). */
#pragma once

#include "protocol/sec1_numbers.h"
#include "protocol/signature.h"

_Static_assert(SCALAR_BITS == FE_BITS, "the order is about as large as the prime");
_Static_assert(SCALAR_WORDS == FE_WORDS, "the order and the prime are added word by word");

typedef struct {
    scalar r, s;
    /* Which point gave r (SEC 1, section 4.1.6): the parity of its y, plus 2 if its x is r + n. */
    uint32_t recovery_id;
} ecdsa_signature;

/* Sets r and the recovery id from the point R. As p < 2n, its x is r or r + n. Constant time. */
static NOINLINE void ecdsa_from_point(ecdsa_signature *signature, const affine *big_r) {
    uint32_t less_n[FE_WORDS];
    fe_to_words(signature->r.word, &big_r->x);
    const mask_t is_below_n = words_sub(less_n, signature->r.word, SCALAR_ORDER, FE_WORDS);
    scalar_reduce_once(&signature->r);
    signature->recovery_id = (uint32_t)((fe_is_odd(&big_r->y) & 1) | (~is_below_n & 2));
}

/* r = the x of [k]G modulo n, and s = (e + r d) / k. Returns whether that is a signature, which it is unless k, r or s
 * is zero. Constant time. */
static inline mask_t ecdsa_sign_with_nonce(ecdsa_signature *signature, const scalar *d, const scalar *e,
                                           const scalar *k) {
    affine big_r;
    sec1_multiply_base(&big_r, k);
    ecdsa_from_point(signature, &big_r);

    scalar k_inverse;
    scalar_invert(&k_inverse, k);
    scalar_mul(&signature->s, &signature->r, d);
    scalar_add(&signature->s, &signature->s, e);
    scalar_mul(&signature->s, &signature->s, &k_inverse);
    /* The inverse of zero is zero, so s covers k. */
    return ~scalar_is_zero(&signature->r) & ~scalar_is_zero(&signature->s);
}

/* Whether the x of a point is r modulo n. It needs no inversion. */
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

/* Whether a point gives both r and the recovery id. */
static inline bool ecdsa_point_matches_vartime(const point *a, const ecdsa_signature *signature) {
    affine plain;
    ecdsa_signature given;
    group_to_affine(&plain, a, 1);
    ecdsa_from_point(&given, &plain);
    return ecdsa_x_matches_vartime(a, &signature->r) && given.recovery_id == signature->recovery_id;
}

/* total = [u / divisor]G + [v / divisor]P. P is as for signature_sum_vartime. */
static NOINLINE void ecdsa_sum_vartime(point *total, const scalar *u, const scalar *v, const scalar *divisor,
                                       const affine *p, const prepared_key *key) {
    scalar inverse, of_base, of_point;
    scalar_invert(&inverse, divisor);
    scalar_mul(&of_base, u, &inverse);
    scalar_mul(&of_point, v, &inverse);
    signature_sum_vartime(total, &of_base, &of_point, p, key);
}

/* Whether R = [e / s]G + [r / s]Q gives r, and if asked the recovery id too. Neither r nor s is zero. */
static inline bool ecdsa_holds_vartime(const ecdsa_signature *signature, const scalar *e, const affine *q,
                                       const prepared_key *key, bool checks_id) {
    point big_r;
    ecdsa_sum_vartime(&big_r, e, &signature->r, &signature->s, q, key);
    return checks_id ? ecdsa_point_matches_vartime(&big_r, signature) : ecdsa_x_matches_vartime(&big_r, &signature->r);
}

/* q = [s / r]R - [e / r]G, the one key for which the signature holds with its recovery id. Returns whether there is
 * one.
 */
static inline bool ecdsa_find_key_vartime(affine *q, const ecdsa_signature *signature, const scalar *e) {
    uint32_t x[FE_WORDS] = {0}, less_p[FE_WORDS];
    words_add(x, signature->r.word, signature->recovery_id & 2 ? SCALAR_ORDER : x, FE_WORDS);
    if (!words_sub(less_p, x, FE_PRIME, FE_WORDS)) {
        return false;
    }
    affine big_r;
    fe_from_words(&big_r.x, x);
    if (!weierstrass_lift(&big_r, 1, mask_if_odd(signature->recovery_id))) {
        return false;
    }

    scalar minus_e;
    point key;
    scalar_negate(&minus_e, e);
    ecdsa_sum_vartime(&key, &minus_e, &signature->s, &signature->r, &big_r, NULL);
    group_to_affine(q, &key, 1);
    return !group_is_identity(&key);
}
