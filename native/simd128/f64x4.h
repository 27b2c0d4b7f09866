/* Four doubles on two SIMD128 registers, and a 32-bit word for each of them on one. The compiler splits sums, products
 * and shuffles by itself. */
#pragma once

#include "simd128/f64x2.h"

typedef double f64x4 __attribute__((vector_size(32)));
typedef uint32_t u32x4 __attribute__((vector_size(16)));

static ALWAYS_INLINE f64x4 f64x4_join(f64x2 low, f64x2 high) {
    return __builtin_shufflevector(low, high, 0, 1, 2, 3);
}

static ALWAYS_INLINE f64x2 f64x4_low_half(f64x4 a) {
    return __builtin_shufflevector(a, a, 0, 1);
}

static ALWAYS_INLINE f64x2 f64x4_high_half(f64x4 a) {
    return __builtin_shufflevector(a, a, 2, 3);
}

static ALWAYS_INLINE f64x4 f64x4_twice(f64x2 half) {
    return f64x4_join(half, half);
}

/* Constants are loads, for the reason in simd128/f64x2.h. */
#define f64x4_splat(value) f64x4_twice(f64x2_splat(value))
#define u32x4_splat(value)                                                                                             \
    __extension__({                                                                                                    \
        static const volatile u32x4 words_ = {(uint32_t)(value), (uint32_t)(value), (uint32_t)(value),                 \
                                              (uint32_t)(value)};                                                      \
        words_;                                                                                                        \
    })

/* a times a constant, modulo 2^32. The compiler makes a shift of a power of two, and nothing of zero. */
#define u32x4_times(a, factor) (((factor) & ((factor) - 1)) == 0 ? (a) * (uint32_t)(factor) : (a) * u32x4_splat(factor))

static ALWAYS_INLINE f64x4 f64x4_in_order(f64x4 a) {
    const f64x2 low = f64x2_in_order(f64x4_low_half(a));
    return f64x4_join(low, f64x2_in_order(f64x4_high_half(a)));
}

static ALWAYS_INLINE u32x4 u32x4_in_order(u32x4 a) {
    __asm__ volatile("" : "+r"(a));
    return a;
}

/* The low 32 bits of each lane's pattern. */
static ALWAYS_INLINE u32x4 f64x4_low_word(f64x4 a) {
    return __builtin_shufflevector((u32x4)f64x4_low_half(a), (u32x4)f64x4_high_half(a), 0, 2, 4, 6);
}

/* The doubles whose patterns have these halves. */
static ALWAYS_INLINE f64x4 f64x4_from_halves(u32x4 low, u32x4 high) {
    return f64x4_join((f64x2)__builtin_shufflevector(low, high, 0, 4, 1, 5),
                      (f64x2)__builtin_shufflevector(low, high, 2, 6, 3, 7));
}

/* (3 * 2^51 + word) 2^offset, for a constant offset. The high half holds its exponent and the second bit of the 3. */
#define f64x4_from_word(word, offset) f64x4_from_halves(word, u32x4_splat((1023 + 52 + (offset)) << 20 | 1 << 19))
