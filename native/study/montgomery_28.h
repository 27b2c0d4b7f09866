/* field/runtime.h for any odd prime, by Montgomery multiplication on integers: the lab's baseline for the GRPs.
 *
 * There are n signed limbs of 28 bits, and R = 2^(28n) >= 16p. At magnitude 1, an element is at most 2p in size, and a
 * limb at most 2^28. A product of magnitude 4 is then at most 16p^2, and comes out in [-p, 2p]. */
#pragma once

#include "base/odd_inverse.h"
#include "base/shapes.h"

#define LIMB_BITS 28
/* R is at least 2^SPARE_BITS times p. */
#define SPARE_BITS 4
#define LIMBS_FOR(bits) (((bits) + SPARE_BITS + LIMB_BITS - 1) / LIMB_BITS)

#define FE_MAX_BITS 1024
#define FE_MAX_LIMBS LIMBS_FOR(FE_MAX_BITS)
#define FE_LIMB uint32_t
#define FE_MAGNITUDE_LIMIT 2
#define FE_FACTOR_LIMIT 2

/* In units of 2^56, a column gathers n products of `limit` units, n products with p, and a carry of less than one. */
#define COLUMN_UNITS ((1 << (63 - 2 * LIMB_BITS)) - 1)
#define COLUMN_FITS(limbs, limit) ((limbs) * ((limit) + 1) <= COLUMN_UNITS)
_Static_assert(COLUMN_FITS(FE_MAX_LIMBS, 1), "the largest field must take reduced factors");

typedef struct {
    /* -1 / p modulo 2^32. */
    uint32_t factor;
    uint32_t p[FE_MAX_LIMBS];
} kernel_parameters;

#include "field/runtime.h"

static ALWAYS_INLINE uint64_t signed_limb(uint32_t limb) {
    return (uint64_t)(int32_t)limb;
}

/* One limb of x at a time: 2n^2 + n products. */
static ALWAYS_INLINE void montgomery_mul(uint32_t *r, const uint32_t *x, const uint32_t *y, int n) {
    uint64_t sum[FE_MAX_LIMBS];
    UNROLLED_IF_FIXED for (int j = 0; j < n; j++) {
        sum[j] = 0;
    }
    for (int i = 0; i < n; i++) {
        const uint64_t limb = signed_limb(x[i]);
        const uint64_t bottom = sum[0] + limb * signed_limb(y[0]);
        const uint64_t multiple = (bottom * field.kernel.factor) & LOW_BITS(LIMB_BITS);
        const uint64_t carry = sar64(bottom + multiple * field.kernel.p[0], LIMB_BITS);
        UNROLLED_IF_FIXED for (int j = 1; j < n; j++) {
            sum[j - 1] = sum[j] + limb * signed_limb(y[j]) + multiple * field.kernel.p[j];
        }
        sum[n - 1] = 0;
        sum[0] += carry;
    }

    uint64_t carried = sum[0];
    UNROLLED_IF_FIXED for (int j = 0; j < n - 1; j++) {
        r[j] = (uint32_t)(carried & LOW_BITS(LIMB_BITS));
        carried = sum[j + 1] + sar64(carried, LIMB_BITS);
    }
    r[n - 1] = (uint32_t)carried;
}

#define MONTGOMERY_CASE(bits)                                                                                          \
    case LIMBS_FOR(bits):                                                                                              \
        montgomery_mul(r, x, y, LIMBS_FOR(bits));                                                                      \
        return

/* The common sizes are unrolled. */
static NOINLINE void limbs_mul(uint32_t *r, const uint32_t *x, const uint32_t *y) {
    switch (field.limbs) {
        MONTGOMERY_CASE(64);
        MONTGOMERY_CASE(128);
        MONTGOMERY_CASE(192);
        MONTGOMERY_CASE(224);
        MONTGOMERY_CASE(256);
        MONTGOMERY_CASE(320);
        MONTGOMERY_CASE(384);
        MONTGOMERY_CASE(448);
        MONTGOMERY_CASE(512);
    default:
        montgomery_mul(r, x, y, field.limbs);
    }
}

static inline void limbs_mul2(uint32_t *r0, const uint32_t *x0, const uint32_t *y0, uint32_t *r1, const uint32_t *x1,
                              const uint32_t *y1) {
    limbs_mul(r0, x0, y0);
    limbs_mul(r1, x1, y1);
}

/* r += times * p, where |times| <= 2. Leaves all limbs but the top one in [0, 2^28), so that one has the sign. */
static NOINLINE void montgomery_add_multiple(uint32_t *r, uint64_t times) {
    const int n = field.limbs;
    uint64_t sum = 0;
    for (int i = 0; i < n; i++) {
        sum = sar64(sum, LIMB_BITS) + signed_limb(r[i]) + times * field.kernel.p[i];
        r[i] = (uint32_t)(sum & LOW_BITS(LIMB_BITS));
    }
    r[n - 1] = (uint32_t)sum;
}

/* Moves r by 2p towards zero. */
static inline void limbs_carry(uint32_t *r) {
    montgomery_add_multiple(r, 0);
    montgomery_add_multiple(r, (mask_if_negative(signed_limb(r[field.limbs - 1])) & 4) - 2);
}

static NOINLINE void montgomery_split(uint32_t *r, const uint32_t *words, int count) {
    uint64_t pending = 0;
    for (int i = 0, next = 0, held = 0; i < field.limbs; i++, held -= LIMB_BITS) {
        if (held < LIMB_BITS && next < count) {
            pending |= (uint64_t)words[next++] << held;
            held += 32;
        }
        r[i] = (uint32_t)(pending & LOW_BITS(LIMB_BITS));
        pending >>= LIMB_BITS;
    }
}

static inline void limbs_from_words(uint32_t *r, const uint32_t *words) {
    montgomery_split(r, words, (field.bits + 31) / 32);
}

static NOINLINE void limbs_to_words(uint32_t *words, const uint32_t *x) {
    uint64_t pending = 0;
    for (int i = 0, next = 0, held = 0; i < (int)fe_words(); i++, held -= 32) {
        for (; held < 32 && next < field.limbs; held += LIMB_BITS) {
            pending += signed_limb(x[next++]) << held;
        }
        words[i] = (uint32_t)pending;
        pending = sar64(pending, 32);
    }
}

/* Chooses the field, from the little-endian bytes of an odd prime of that many bits. */
static inline void montgomery_setup(const uint8_t *bytes, int bits) {
    uint32_t prime[FE_MAX_WORDS];
    words_from_bytes(prime, FE_MAX_WORDS, bytes, (size_t)(bits + 7) / 8);
    field.limbs = LIMBS_FOR(bits);
    field.product_limit = COLUMN_FITS(field.limbs, 4) ? 4 : 1;
    field.kernel.factor = (uint32_t)(0 - invert_odd_word(prime[0]));
    montgomery_split(field.kernel.p, prime, FE_MAX_WORDS);
    fe_setup(prime, LIMB_BITS * field.limbs);
}
