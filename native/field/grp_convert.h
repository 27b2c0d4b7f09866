/* Between words and the limbs of a generalised repunit prime, on any word size (Granger and Moss, section 6).
 * The representation's kernel_parameters have a member t, which is even and below 2^61, and no two limbs of an element
 * of magnitude 1 differ by more than 4t. */
#pragma once

#ifndef FE_MAX_LIMBS
#error "field/grp_convert.h needs a representation of a repunit prime to include it"
#endif

#define FE_MAGNITUDE_LIMIT 2
#define FE_FACTOR_LIMIT 2

#include "field/runtime.h"

/* words = words * t + addend, in two's complement. |addend| < 2^63. */
static NOINLINE void grp_horner_step(uint32_t *words, size_t count, uint64_t addend) {
    const uint64_t t = field.kernel.t;
    uint64_t carry = addend;
    for (size_t i = 0; i < count; i++) {
        const uint64_t low = words[i] * (t & LOW_BITS(32)) + (carry & LOW_BITS(32));
        carry = sar64(carry, 32) + words[i] * (t >> 32) + (low >> 32);
        words[i] = (uint32_t)low;
    }
}

/* words = words / t. Returns the remainder. It goes bit by bit, as a division instruction takes a variable time. */
static inline uint64_t grp_divide(uint32_t *words, int count) {
    const uint64_t t = field.kernel.t;
    const uint64_t zero = opaque_zero();
    uint64_t remainder = 0;
    for (int i = count - 1; i >= 0; i--) {
        /* The dividend's bits leave at the top as the quotient's enter below. */
        uint32_t word = words[i];
        for (int bit = 0; bit < 32; bit++) {
            remainder = 2 * remainder + (word >> 31) - t;
            const mask_t too_small = mask_if_negative_with(remainder, zero);
            remainder += too_small & t;
            word = 2 * word + (uint32_t)(too_small + 1);
        }
        words[i] = word;
    }
    return remainder;
}

/* Algorithm 5: every limb lies in [-t/2, t/2]. Its last step has nothing to add, as the number is below 2p < 4t^m. */
static NOINLINE void limbs_from_words(uint64_t *r, const uint32_t *words) {
    const uint64_t t = field.kernel.t;
    const int bits_lost = 63 - __builtin_clzll(t);
    uint32_t rest[FE_MAX_WORDS];
    uint64_t carry = 0;
    __builtin_memcpy(rest, words, fe_words() * sizeof(*words));
    for (int i = 0; i < field.limbs; i++) {
        const uint64_t digit = grp_divide(rest, (field.bits - i * bits_lost + 31) / 32) + carry;
        const mask_t upper_half = ~mask_if_negative(digit - t / 2);
        r[i] = digit - (upper_half & t);
        carry = upper_half & 1;
    }
    CHECK(carry == 0);
}

/* The sum of (x[i] - x[m]) * t^i by Horner's rule. It is at most 4t(t^m - 1)/(t - 1) = 4(p - 1) in size. */
static NOINLINE void limbs_to_words(uint32_t *words, const uint64_t *x) {
    const int m = field.limbs - 1;
    __builtin_memset(words, 0, fe_words() * sizeof(*words));
    for (int i = m - 1; i >= 0; i--) {
        CHECK(x[i] - x[m] + 4 * field.kernel.t <= 8 * field.kernel.t);
        grp_horner_step(words, fe_words(), x[i] - x[m]);
    }
}

/* fe_setup() for p = 1 + t + ... + t^m. */
static inline void grp_setup_prime(int r_bits) {
    uint32_t prime[FE_MAX_WORDS] = {0};
    for (int i = 0; i < field.limbs; i++) {
        grp_horner_step(prime, FE_MAX_WORDS, 1);
    }
    fe_setup(prime, r_bits);
}
