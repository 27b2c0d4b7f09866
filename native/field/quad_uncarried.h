/* Part of field/quad.h: a loose element is a product before its last carry. That carry then also serves the sums
 * that follow the product. */
#pragma once

#ifndef FE4_VECTORS
#error "field/quad_uncarried.h needs field/quad.h to include it"
#endif

static ALWAYS_INLINE void fe4_loosen(fe4_loose *r, const fe4 *a) {
    UNROLLED for (int i = 0; i < FE4_VECTORS; i++) {
        r->vector[i] = a->vector[i];
    }
    FE4_SET_MAGNITUDE(r, a->magnitude);
}

static ALWAYS_INLINE void fe4_carry(fe4 *r, const fe4_loose *a) {
    quad_carry(r->vector, a->vector);
    FE4_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void fe4_mul(fe4_loose *r, const fe4 *a, const fe4 *b) {
    FE4_CHECK_FACTOR(a);
    FE4_CHECK_FACTOR(b);
    quad_mul(r->vector, a->vector, b->vector);
    FE4_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void fe4_sqr_loose(fe4_loose *r, const fe4 *a) {
    FE4_CHECK_FACTOR(a);
    quad_sqr(r->vector, a->vector);
    FE4_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void fe4_sqr(fe4 *r, const fe4 *a) {
    fe4_loose square;
    fe4_sqr_loose(&square, a);
    fe4_carry(r, &square);
}

static ALWAYS_INLINE fe4_vector fe4_loose_prime(int i) {
    static const uint64_t prime[FE4_LIMBS] = FE4_PRIME_LIMBS;
#if FE4_PAIRED
    return u64x8_pair(prime[2 * i], prime[2 * i + 1]);
#else
    return u64x4_splat(prime[i]);
#endif
}
