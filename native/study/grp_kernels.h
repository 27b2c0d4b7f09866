/* Multiplication modulo a generalised repunit prime p = 1 + t + ... + t^m on 64-bit words, after Granger and Moss,
 * "Generalised Mersenne Numbers Revisited". A number is the sum of limb[i] * t^i, and limbs are signed.
 *
 * Define these first, or take them from study/grp_table4.h:
 *   GRP_LIMBS  m + 1, an odd prime
 *   GRP_K      t < 2^k
 *   GRP_L      one reduction divides by b = 2^l
 *   GRP_Q      the reductions in one multiplication, 2 or 3
 * and, where t = b * c for c = 2^GRP_C_SHIFT + GRP_C_SIGN, those two. Otherwise c is read at run time.
 *
 * Adding one number to every limb adds a multiple of p, so only the differences of limbs matter. An array has magnitude
 * n if no two limbs differ by more than n * GRP_SPREAD. Every multiplication takes magnitudes of up to 2, returns
 * x * y / b^q with magnitude 1, lets r alias x or y, and runs in constant time in x and y. */
#pragma once

#if !defined(GRP_LIMBS) || !defined(GRP_K) || !defined(GRP_L) || !defined(GRP_Q)
#error "study/grp_kernels.h needs the parameters GRP_LIMBS, GRP_K, GRP_L and GRP_Q"
#endif

#include "base/odd_inverse.h"

#define GRP_PAIRS (GRP_LIMBS / 2)
#define GRP_SPREAD LOW_BITS(GRP_K + 1)

/* The largest t, a product in Algorithm 1 at magnitudes (2, 2), and what one reduction leaves of a range that wide. */
#define GRP_T_MAX (((uint128_t)1 << GRP_K) - 1)
#define GRP_PRODUCT_MAX ((uint128_t)4 * GRP_SPREAD * GRP_SPREAD)
#define GRP_REDUCED(width) (((width) >> GRP_L) + GRP_T_MAX - (GRP_T_MAX >> GRP_L) + 1)
#define GRP_REDUCED_TWICE GRP_REDUCED(GRP_REDUCED(GRP_PRODUCT_MAX *GRP_PAIRS * 2))

_Static_assert(GRP_LIMBS % 2 == 1 && GRP_L < GRP_K && (GRP_Q == 2 || GRP_Q == 3), "not the shape of a GRP");
_Static_assert(GRP_K <= 61 && GRP_PRODUCT_MAX < ((uint128_t)1 << 127) / GRP_PAIRS,
               "a column must fit 128 bits: see inequality (7.1)");
_Static_assert((GRP_Q == 2 ? GRP_REDUCED_TWICE : GRP_REDUCED(GRP_REDUCED_TWICE)) <= GRP_SPREAD,
               "a product must have magnitude 1: see inequality (7.2)");

/* The paper's <i>, for i above -(m + 1). */
static ALWAYS_INLINE int grp_index(int i) {
    return (i + GRP_LIMBS) % GRP_LIMBS;
}

/* Column i of Algorithm 1, in m/2 products. The paper's i/2 is a division modulo m + 1. */
static ALWAYS_INLINE uint128_t grp_column(const uint64_t x[GRP_LIMBS], const uint64_t y[GRP_LIMBS], int i) {
    const int half = grp_index(i * (GRP_PAIRS + 1));
    uint128_t column = 0;
    UNROLLED for (int j = 1; j <= GRP_PAIRS; j++) {
        const int below = grp_index(half - j);
        const int above = grp_index(half + j);
        column += mul_wide(x[below] - x[above], y[above] - y[below]);
    }
    return column;
}

/* c * (z mod b), which is below t. */
static ALWAYS_INLINE uint64_t grp_wrap(uint64_t z, uint64_t c) {
    const uint64_t low = z & LOW_BITS(GRP_L);
#ifdef GRP_C_SHIFT
    (void)c;
    return GRP_C_SIGN > 0 ? (low << GRP_C_SHIFT) + low : (low << GRP_C_SHIFT) - low;
#else
    return c * low;
#endif
}

/* Algorithm 4: z = z / b, where t = b * c. */
static ALWAYS_INLINE void grp_reduce(uint128_t z[GRP_LIMBS], uint64_t c) {
    const uint64_t first = (uint64_t)z[0];
    UNROLLED for (int i = 0; i < GRP_LIMBS; i++) {
        z[i] = sar128(z[i], GRP_L) + grp_wrap(i + 1 < GRP_LIMBS ? (uint64_t)z[i + 1] : first, c);
    }
}

/* Reduction k of limb i, on columns that are cut into digits in base b. It takes in digit k + 1. */
static ALWAYS_INLINE void grp_reduce_digit(uint64_t digit[GRP_Q + 1][GRP_LIMBS], int k, int i, uint64_t c) {
    digit[k + 1][i] += (digit[k][i] >> GRP_L) + grp_wrap(digit[k][grp_index(i + 1)], c);
}

/* Algorithm 6 with Algorithm 4: m(m + 1)/2 products.
 *
 * The limbs are those of q calls of grp_reduce(), but come from single words. Each reduction runs as soon as the limb
 * above allows it, so that few values are alive at once; those that wait for limb 0 come last. */
static ALWAYS_INLINE void grp_mul(uint64_t r[GRP_LIMBS], const uint64_t x[GRP_LIMBS], const uint64_t y[GRP_LIMBS],
                                  uint64_t c) {
    uint64_t digit[GRP_Q + 1][GRP_LIMBS];
    UNROLLED for (int i = GRP_LIMBS - 1; i >= 0; i--) {
        const uint128_t column = grp_column(x, y, i);
        digit[GRP_Q][i] = (uint64_t)sar128(column, GRP_Q * GRP_L < 127 ? GRP_Q * GRP_L : 127);
        UNROLLED for (int k = 0; k < GRP_Q; k++) {
            digit[k][i] = (uint64_t)sar128(column, k * GRP_L) & LOW_BITS(GRP_L);
        }
        UNROLLED for (int k = 0; k < GRP_Q; k++) {
            if (i + k + 1 < GRP_LIMBS) {
                grp_reduce_digit(digit, k, i, c);
            }
        }
        /* Finishes this column before the next reads the limbs again, which is faster than spilling them. */
        __asm__ volatile("" : "+r"(digit[GRP_Q][i]) : : "memory");
    }
    UNROLLED for (int k = 0; k < GRP_Q; k++) {
        UNROLLED for (int i = GRP_LIMBS - 1 - k; i < GRP_LIMBS; i++) {
            grp_reduce_digit(digit, k, i, c);
        }
    }
    UNROLLED for (int i = 0; i < GRP_LIMBS; i++) {
        r[i] = digit[GRP_Q][i];
    }
}

/* Algorithm 7 with Algorithm 4. The low digits of x are unsigned, and its top digit is signed. Unlike the others, it
 * reads whole limbs of x, so they must not have wrapped. */
static inline void grp_mul_interleaved(uint64_t r[GRP_LIMBS], const uint64_t x[GRP_LIMBS], const uint64_t y[GRP_LIMBS],
                                       uint64_t c) {
    uint128_t z[GRP_LIMBS] = {0};
    for (int k = 0; k < GRP_Q; k++) {
        uint64_t digit[GRP_LIMBS];
        for (int i = 0; i < GRP_LIMBS; i++) {
            digit[i] = sar64(x[i], k * GRP_L < 63 ? k * GRP_L : 63) & (k + 1 < GRP_Q ? LOW_BITS(GRP_L) : UINT64_MAX);
        }
        UNROLLED for (int i = 0; i < GRP_LIMBS; i++) {
            z[i] += grp_column(digit, y, i);
        }
        grp_reduce(z, c);
    }
    for (int i = 0; i < GRP_LIMBS; i++) {
        r[i] = (uint64_t)z[i];
    }
}

/* What Algorithm 2 needs of an even t, which b need not divide. */
typedef struct {
    uint64_t t;
    /* t^i / (t^(m + 1) - 1), modulo 2^64 and so modulo b. */
    uint64_t v[GRP_LIMBS];
} grp_even_base;

static inline void grp_even_base_init(grp_even_base *base, uint64_t t) {
    uint64_t ring = 1;
    for (int i = 0; i < GRP_LIMBS; i++) {
        ring *= t;
    }
    base->t = t;
    base->v[0] = invert_odd_word(ring - 1);
    for (int i = 1; i < GRP_LIMBS; i++) {
        base->v[i] = base->v[i - 1] * t;
    }
}

/* Algorithm 2: z = z / b. */
static ALWAYS_INLINE void grp_reduce_even(uint128_t z[GRP_LIMBS], const grp_even_base *base) {
    uint64_t u = 0;
    UNROLLED for (int i = 0; i < GRP_LIMBS; i++) {
        u += base->v[i] * (uint64_t)z[i];
    }
    u &= LOW_BITS(GRP_L);
    UNROLLED for (int i = GRP_LIMBS - 1; i >= 0; i--) {
        const uint128_t v = (uint128_t)base->t * u;
        u = (uint64_t)(v - z[i]) & LOW_BITS(GRP_L);
        /* The paper's z + u - v can overflow where (7.1) is tight, so z is shifted on its own. */
        z[i] = sar128(z[i], GRP_L) + sar128((z[i] & LOW_BITS(GRP_L)) + u - v, GRP_L);
    }
}

/* Algorithm 6 with Algorithm 2. */
static inline void grp_mul_even(uint64_t r[GRP_LIMBS], const uint64_t x[GRP_LIMBS], const uint64_t y[GRP_LIMBS],
                                const grp_even_base *base) {
    uint128_t z[GRP_LIMBS];
    UNROLLED for (int i = 0; i < GRP_LIMBS; i++) {
        z[i] = grp_column(x, y, i);
    }
    for (int k = 0; k < GRP_Q; k++) {
        grp_reduce_even(z, base);
    }
    for (int i = 0; i < GRP_LIMBS; i++) {
        r[i] = (uint64_t)z[i];
    }
}
