/* Byte strings and little-endian arrays of 32-bit words. Constant time in their contents; lengths are public. */
#pragma once

#include "base/mask.h"

/* Four little-endian bytes. Compilers make one access of each of these. */
static ALWAYS_INLINE uint32_t load_word(const uint8_t *a) {
    return a[0] | (uint32_t)a[1] << 8 | (uint32_t)a[2] << 16 | (uint32_t)a[3] << 24;
}

static ALWAYS_INLINE void store_word(uint8_t *r, uint32_t word) {
    UNROLLED for (int i = 0; i < 4; i++) {
        r[i] = (uint8_t)(word >> (8 * i));
    }
}

static inline void bytes_copy(uint8_t *r, const uint8_t *a, size_t length) {
    size_t i = 0;
    for (; i + 4 <= length; i += 4) {
        store_word(&r[i], load_word(&a[i]));
    }
    for (; i < length; i++) {
        r[i] = a[i];
    }
}

/* Changes between big-endian and little-endian. r and a do not overlap. */
static inline void bytes_reverse(uint8_t *r, const uint8_t *a, size_t length) {
    for (size_t i = 0; i < length; i++) {
        r[i] = a[length - 1 - i];
    }
}

static inline void bytes_clear_if(uint8_t *r, size_t length, mask_t clear) {
    for (size_t i = 0; i < length; i++) {
        r[i] &= (uint8_t)~clear;
    }
}

static inline mask_t bytes_are_zero(const uint8_t *a, size_t length) {
    uint32_t any = 0;
    for (size_t i = 0; i < length; i++) {
        any |= a[i];
    }
    return mask_if_zero(any);
}

static inline mask_t bytes_equal(const uint8_t *a, const uint8_t *b, size_t length) {
    uint32_t any = 0;
    for (size_t i = 0; i < length; i++) {
        any |= (uint32_t)(a[i] ^ b[i]);
    }
    return mask_if_zero(any);
}

/* Bit `index` of a little-endian number. The index is public. */
static ALWAYS_INLINE uint32_t bytes_bit(const uint8_t *a, size_t index) {
    return (uint32_t)(a[index / 8] >> (index % 8)) & 1;
}

/* Fills all `count` words from `length` little-endian bytes, where length <= 4 * count. */
static inline void words_from_bytes(uint32_t *r, size_t count, const uint8_t *a, size_t length) {
    const size_t whole = length / 4;
    for (size_t i = 0; i < count; i++) {
        r[i] = i < whole ? load_word(&a[4 * i]) : 0;
    }
    for (size_t i = 4 * whole; i < length; i++) {
        r[whole] |= (uint32_t)a[i] << (8 * (i % 4));
    }
}

static inline void words_to_bytes(uint8_t *r, size_t length, const uint32_t *a) {
    for (size_t i = 0; i < length / 4; i++) {
        store_word(&r[4 * i], a[i]);
    }
    for (size_t i = length / 4 * 4; i < length; i++) {
        r[i] = (uint8_t)(a[i / 4] >> (8 * (i % 4)));
    }
}

/* r = a + b modulo 2^(32 * count). r may alias either. */
static inline void words_add(uint32_t *r, const uint32_t *a, const uint32_t *b, size_t count) {
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum = (sum >> 32) + a[i] + b[i];
        r[i] = (uint32_t)sum;
    }
}

/* r = a - b modulo 2^(32 * count). Returns whether a < b. r may alias either. */
static inline mask_t words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b, size_t count) {
    uint64_t borrow = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t difference = (uint64_t)a[i] - b[i] + borrow;
        r[i] = (uint32_t)difference;
        borrow = sar64(difference, 32);
    }
    return mask_if_negative(borrow);
}

/* r -= modulus, unless that would be negative. `scratch` has as many words as they do. */
static inline void words_reduce_once(uint32_t *r, uint32_t *scratch, const uint32_t *modulus, size_t count) {
    const mask_t is_below = words_sub(scratch, r, modulus, count);
    for (size_t i = 0; i < count; i++) {
        r[i] = (uint32_t)mask_select(is_below, r[i], scratch[i]);
    }
}

/* The 32 bits of a number from bit `position` up. The position is public, and lies within the words. */
static inline uint32_t words_window(const uint32_t *a, int count, int position) {
    const int index = position >> 5;
    const uint64_t above = index + 1 < count ? a[index + 1] : 0;
    return (uint32_t)((above << 32 | a[index]) >> (position & 31));
}

static inline mask_t words_are_zero(const uint32_t *a, size_t count) {
    uint32_t any = 0;
    for (size_t i = 0; i < count; i++) {
        any |= a[i];
    }
    return mask_if_zero(any);
}

static inline int words_bit_length_vartime(const uint32_t *a, int count) {
    for (int i = count - 1; i >= 0; i--) {
        if (a[i] != 0) {
            return 32 * i + 32 - __builtin_clz(a[i]);
        }
    }
    return 0;
}

/* r = the low `r_count` words of a * b, where each factor has `count` words. r aliases neither. */
static NOINLINE void words_mul(uint32_t *r, size_t r_count, const uint32_t *a, const uint32_t *b, size_t count) {
    for (size_t i = 0; i < r_count; i++) {
        r[i] = 0;
    }
    for (size_t i = 0; i < count; i++) {
        uint64_t sum = 0;
        for (size_t j = 0; j <= count && i + j < r_count; j++) {
            sum = (sum >> 32) + r[i + j] + (j < count ? (uint64_t)a[i] * b[j] : 0);
            r[i + j] = (uint32_t)sum;
        }
    }
}
