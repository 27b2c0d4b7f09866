/* Part of field/quad.h: the squeezed form of Hisil, Egrice and Yassi, for limbs that end in [0, 2^32).
 * Limb i shares a lane with limb i + FE4_PAIRS, so that a linear step or a move takes about half the instructions. */
#pragma once

#ifndef FE4_VECTORS
#error "field/quad_squeezed.h needs field/quad.h to include it"
#endif

#define FE4_PAIRS (FE4_LIMBS / 2)

static ALWAYS_INLINE void fe4_loosen(fe4_loose *r, const fe4 *a) {
    UNROLLED for (int i = 0; i < FE4_LOOSE_VECTORS; i++) {
        r->vector[i] = i < FE4_PAIRS ? a->vector[i + FE4_PAIRS] | a->vector[i] << 32 : a->vector[i + FE4_PAIRS];
    }
    FE4_SET_MAGNITUDE(r, a->magnitude);
}

static ALWAYS_INLINE void fe4_carry(fe4 *r, const fe4_loose *a) {
    u64x4 limbs[FE4_LIMBS];
    UNROLLED for (int i = 0; i < FE4_LIMBS; i++) {
        limbs[i] = i < FE4_PAIRS ? a->vector[i] >> 32 : a->vector[i - FE4_PAIRS] & LOW_BITS(32);
    }
    quad_carry(r->vector, limbs);
    FE4_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void fe4_mul(fe4_loose *r, const fe4 *a, const fe4 *b) {
    fe4 product;
    FE4_CHECK_FACTOR(a);
    FE4_CHECK_FACTOR(b);
    quad_mul(product.vector, a->vector, b->vector);
    FE4_SET_MAGNITUDE(&product, 1);
    fe4_loosen(r, &product);
}

static ALWAYS_INLINE void fe4_sqr(fe4 *r, const fe4 *a) {
    FE4_CHECK_FACTOR(a);
    quad_sqr(r->vector, a->vector);
    FE4_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE fe4_vector fe4_loose_prime(int i) {
    static const uint64_t prime[FE4_LIMBS] = FE4_PRIME_LIMBS;
    return u64x4_splat(prime[i + FE4_PAIRS] | (i < FE4_PAIRS ? prime[i] << 32 : 0));
}
