/* Constant-time inversion modulo any odd number, by the divsteps of Bernstein and Yang ("Fast constant-time gcd
 * computation and modular inversion"), started from delta = 1/2.
 *
 * Divsteps take (f, g) = (p, a) to (+-1, 0). Alongside run d and e, with d * a = f and e * a = g modulo p, so the
 * inverse is +-d. Thirty steps depend only on the low 30 bits of f and g, so they are made on single words, and their
 * combined effect, a 2 x 2 matrix, is then applied to the long numbers. */
#pragma once

#include "base/checked.h"
#include "base/mask.h"
#include "base/odd_inverse.h"

#define SAFEGCD_BATCH 30

/* Room for numbers in (-2p, p). */
#define SAFEGCD_DIGITS(bits) ((bits) / SAFEGCD_BATCH + 1)

/* Enough batches for a modulus below 2^bits. The bound on the steps, 4096 n >= 9437 bits + 1, is the one that Harrison
 * proves in HOL Light for this variant. */
#define SAFEGCD_BATCHES(bits) ((9437 * (bits)) / (4096 * SAFEGCD_BATCH) + 1)

/* A long number is an array of digits in [0, 2^30), but for the top one, which is signed and lies in [-2^30, 2^30).
 * An inversion needs room for five: p, f, g, d and e. */
#define SAFEGCD_SCRATCH(bits) (5 * SAFEGCD_DIGITS(bits))

/* A row (u, v) of the matrix, scaled by 2^30: |u| + |v| <= 2^30. */
typedef struct {
    int64_t u, v;
} safegcd_row;

/* A column sums a row times two digits, a multiplier below 2^31 times a digit of p, and a carry. */
_Static_assert((INT64_C(1) << (2 * SAFEGCD_BATCH)) <= INT64_MAX / 4, "a column must fit 64 bits");

/* Half a batch runs on two words. Each holds a row above the low bits of its number, as f + u * 2^20 + v * 2^40, so
 * that one operation serves all three. The rows start at 2^15 times the identity, which keeps every halving exact. */
#define SAFEGCD_HALF (SAFEGCD_BATCH / 2)
#define SAFEGCD_FIELD 20

static ALWAYS_INLINE safegcd_row safegcd_unpack_row(uint64_t packed) {
    const uint64_t half_field = UINT64_C(1) << (SAFEGCD_FIELD - 1);
    const uint64_t row = sar64(packed + half_field, SAFEGCD_FIELD);
    const uint64_t v = sar64(row + half_field, SAFEGCD_FIELD);
    return (safegcd_row){(int64_t)(row - (v << SAFEGCD_FIELD)), (int64_t)v};
}

/* Half a batch of divsteps. `countdown` is -delta - 1/2, so its sign bit says that delta > 0. */
static ALWAYS_INLINE void safegcd_half_batch(safegcd_row *for_f, safegcd_row *for_g, uint64_t *countdown, int64_t low_f,
                                             int64_t low_g) {
    const uint64_t zero = opaque_zero();
    uint64_t f = ((uint64_t)low_f & LOW_BITS(SAFEGCD_HALF)) + (UINT64_C(1) << (SAFEGCD_HALF + SAFEGCD_FIELD));
    uint64_t g = ((uint64_t)low_g & LOW_BITS(SAFEGCD_HALF)) + (UINT64_C(1) << (SAFEGCD_HALF + 2 * SAFEGCD_FIELD));
    uint64_t count = *countdown;
    for (int step = 0; step < SAFEGCD_HALF; step++) {
        const mask_t subtract = mask_if_negative_with(count, zero);
        const mask_t odd = mask_if_odd_with(g, zero);
        const mask_t exchange = subtract & odd;

        /* Make g even by adding or subtracting f. After a subtraction, f becomes the old g. */
        const uint64_t addend = (f ^ subtract) - subtract;
        f ^= exchange & (f ^ g);
        g = sar64(g + (odd & addend), 1);
        count = (count ^ exchange) - 1;
    }
    *countdown = count;
    *for_f = safegcd_unpack_row(f);
    *for_g = safegcd_unpack_row(g);
}

/* The effect of `row` after the matrix with rows `above` and `below`. */
static ALWAYS_INLINE safegcd_row safegcd_compose(safegcd_row row, safegcd_row above, safegcd_row below) {
    const safegcd_row product = {row.u * above.u + row.v * below.u, row.u * above.v + row.v * below.v};
    CHECK(__builtin_llabs(product.u) + __builtin_llabs(product.v) <= INT64_C(1) << SAFEGCD_BATCH);
    return product;
}

/* The matrix of one batch of divsteps, from the low digits of f and g. */
static inline void safegcd_steps(safegcd_row *for_f, safegcd_row *for_g, uint64_t *countdown, int64_t f, int64_t g) {
    safegcd_row first_f, first_g, second_f, second_g;
    safegcd_half_batch(&first_f, &first_g, countdown, f, g);
    safegcd_half_batch(&second_f, &second_g, countdown, (first_f.u * f + first_f.v * g) >> SAFEGCD_HALF,
                       (first_g.u * f + first_g.v * g) >> SAFEGCD_HALF);
    *for_f = safegcd_compose(second_f, first_f, first_g);
    *for_g = safegcd_compose(second_g, first_f, first_g);
}

/* Such a matrix for public numbers, in a third of the turns. Each turn halves g as often as it can, and then clears up
 * to six more of its bits at once, for as long as no exchange is due. */
static inline void safegcd_steps_vartime(safegcd_row *for_f, safegcd_row *for_g, uint64_t *countdown, int64_t f,
                                         int64_t g) {
    safegcd_row above = {1, 0}, below = {0, 1};
    int64_t count = (int64_t)*countdown;
    for (int left = SAFEGCD_BATCH;;) {
        const int zeros = __builtin_ctz((uint32_t)g | 1U << left);
        g >>= zeros;
        above = (safegcd_row){above.u * (INT64_C(1) << zeros), above.v * (INT64_C(1) << zeros)};
        count -= zeros;
        left -= zeros;
        if (left == 0) {
            break;
        }
        if (count < 0) {
            const safegcd_row negated = {-above.u, -above.v};
            const int64_t minus_f = -f;
            f = g, above = below;
            g = minus_f, below = negated;
            count = -count - 1;
        }
        /* f (f^2 - 2) is -1 / f modulo 2^6, for any odd f. */
        const uint64_t clearing = (uint64_t)g * (uint64_t)f * ((uint64_t)f * (uint64_t)f - 2);
        const int64_t multiple = (int64_t)(clearing & LOW_BITS(6) & LOW_BITS(count < left ? count + 1 : left));
        g += multiple * f;
        below = (safegcd_row){below.u + multiple * above.u, below.v + multiple * above.v};
    }
    *for_f = above;
    *for_g = below;
    *countdown = (uint64_t)count;
}

static inline bool safegcd_is_zero_vartime(const int64_t *a, int digits) {
    while (digits > 0 && a[digits - 1] == 0) {
        digits--;
    }
    return digits == 0;
}

/* (a, b) = (row_a . (a, b) + multiple_a * p, row_b . (a, b) + multiple_b * p) / 2^30. Both divisions are exact. */
static ALWAYS_INLINE void safegcd_apply(int64_t *restrict a, safegcd_row row_a, int64_t multiple_a, int64_t *restrict b,
                                        safegcd_row row_b, int64_t multiple_b, const int64_t *p, int digits) {
    int64_t sum_a = row_a.u * a[0] + row_a.v * b[0] + multiple_a * p[0];
    int64_t sum_b = row_b.u * a[0] + row_b.v * b[0] + multiple_b * p[0];
    CHECK(((uint64_t)(sum_a | sum_b) & LOW_BITS(SAFEGCD_BATCH)) == 0);
    for (int i = 1; i < digits; i++) {
        sum_a = (sum_a >> SAFEGCD_BATCH) + row_a.u * a[i] + row_a.v * b[i] + multiple_a * p[i];
        sum_b = (sum_b >> SAFEGCD_BATCH) + row_b.u * a[i] + row_b.v * b[i] + multiple_b * p[i];
        a[i - 1] = sum_a & (int64_t)LOW_BITS(SAFEGCD_BATCH);
        b[i - 1] = sum_b & (int64_t)LOW_BITS(SAFEGCD_BATCH);
    }
    a[digits - 1] = sum_a >> SAFEGCD_BATCH;
    b[digits - 1] = sum_b >> SAFEGCD_BATCH;
    CHECK(__builtin_llabs(a[digits - 1]) <= INT64_C(1) << SAFEGCD_BATCH);
    CHECK(__builtin_llabs(b[digits - 1]) <= INT64_C(1) << SAFEGCD_BATCH);
}

/* The multiple of p that makes row . (d, e) divisible by 2^30 and keeps the quotient in (-2p, p). It first lifts a
 * negative d or e into (-p, p), and then subtracts less than 2^30 more. */
static ALWAYS_INLINE int64_t safegcd_multiple(safegcd_row row, const int64_t *d, const int64_t *e, uint64_t p_inverse,
                                              int digits) {
    const uint64_t lift = ((uint64_t)row.u & mask_if_negative((uint64_t)d[digits - 1])) +
                          ((uint64_t)row.v & mask_if_negative((uint64_t)e[digits - 1]));
    const uint64_t low = (uint64_t)(row.u * d[0] + row.v * e[0]);
    return (int64_t)(lift - ((low * p_inverse + lift) & LOW_BITS(SAFEGCD_BATCH)));
}

/* Adds p to r if it is negative, and then negates it if asked. */
static NOINLINE void safegcd_lift(int64_t *r, mask_t negate, const int64_t *p, int digits) {
    const mask_t lift = mask_if_negative((uint64_t)r[digits - 1]);
    uint64_t sum = 0;
    for (int i = 0; i < digits; i++) {
        const uint64_t lifted = (uint64_t)r[i] + (lift & (uint64_t)p[i]);
        sum = sar64(sum, SAFEGCD_BATCH) + ((lifted ^ negate) - negate);
        r[i] = (int64_t)(sum & LOW_BITS(SAFEGCD_BATCH));
    }
    r[digits - 1] = (int64_t)sum;
}

static NOINLINE void safegcd_from_words(int64_t *r, const uint32_t *words, int bits) {
    const int count = (bits + 31) / 32;
    for (int i = 0; i < SAFEGCD_DIGITS(bits); i++) {
        const int word = SAFEGCD_BATCH * i / 32;
        const uint64_t low = word < count ? words[word] : 0;
        const uint64_t high = word + 1 < count ? words[word + 1] : 0;
        r[i] = (int64_t)(((high << 32 | low) >> (SAFEGCD_BATCH * i % 32)) & LOW_BITS(SAFEGCD_BATCH));
    }
}

static inline void safegcd_to_words(uint32_t *words, const int64_t *a, int bits) {
    int next = 0;
    int held = 0;
    uint64_t pending = 0;
    for (int i = 0; i < (bits + 31) / 32; i++) {
        for (; held < 32 && next < SAFEGCD_DIGITS(bits); held += SAFEGCD_BATCH) {
            pending |= (uint64_t)a[next++] << held;
        }
        words[i] = (uint32_t)pending;
        pending >>= 32;
        held -= 32;
    }
}

typedef enum { SECRET_NUMBER, PUBLIC_NUMBER } secrecy;

/* words = 1 / words modulo the odd prime, or 0 for 0. Both have ceil(bits / 32) words, and words < prime < 2^bits.
 * `scratch` has SAFEGCD_SCRATCH(bits) digits. Constant time in `words`, unless it is public. */
static inline void safegcd_invert(uint32_t *words, const uint32_t *prime, int bits, int64_t *scratch, secrecy kind) {
    const int digits = SAFEGCD_DIGITS(bits);
    int64_t *const p = scratch;
    int64_t *const f = p + digits;
    int64_t *const g = f + digits;
    int64_t *const d = g + digits;
    int64_t *const e = d + digits;
    safegcd_from_words(p, prime, bits);
    safegcd_from_words(g, words, bits);
    for (int i = 0; i < digits; i++) {
        f[i] = p[i];
        d[i] = 0;
        e[i] = i == 0;
    }

    const uint64_t p_inverse = invert_odd_word(prime[0]);
    uint64_t countdown = UINT64_MAX;
    for (int batch = 0; batch < SAFEGCD_BATCHES(bits); batch++) {
        safegcd_row for_f;
        safegcd_row for_g;
        if (kind == SECRET_NUMBER) {
            safegcd_steps(&for_f, &for_g, &countdown, f[0], g[0]);
        } else if (!safegcd_is_zero_vartime(g, digits)) {
            safegcd_steps_vartime(&for_f, &for_g, &countdown, f[0], g[0]);
        } else {
            break;
        }
        safegcd_apply(f, for_f, 0, g, for_g, 0, p, digits);
        const int64_t multiple_d = safegcd_multiple(for_f, d, e, p_inverse, digits);
        const int64_t multiple_e = safegcd_multiple(for_g, d, e, p_inverse, digits);
        safegcd_apply(d, for_f, multiple_d, e, for_g, multiple_e, p, digits);
    }
    CHECKED_ONLY(for (int i = 0; i < digits; i++) { CHECK(g[i] == 0); })

    safegcd_lift(d, mask_if_negative((uint64_t)f[digits - 1]), p, digits);
    safegcd_lift(d, 0, p, digits);
    safegcd_to_words(words, d, bits);
}
