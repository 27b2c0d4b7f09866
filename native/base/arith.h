/* Signed arithmetic on unsigned types. Limbs are two's complement numbers in uint64_t, where sums may wrap without
 * undefined behaviour; these functions are the only places that read the sign. */
#pragma once

#include "base/compiler.h"

#define LOW_BITS(count) ((UINT64_C(1) << (count)) - 1)

/* floor(a / 2^bits) */
static ALWAYS_INLINE uint64_t sar64(uint64_t a, int bits) {
    return (uint64_t)((int64_t)a >> bits);
}

/* Numbers pass between integers and doubles only as bit patterns. A 32-bit CPU has no instruction for the cast, and
 * calls library code that branches on the value. */
typedef union {
    double value;
    uint64_t bits;
} double_or_bits;

static ALWAYS_INLINE uint64_t double_bits(double a) {
    return (double_or_bits){.value = a}.bits;
}

static ALWAYS_INLINE double double_from_bits(uint64_t a) {
    return (double_or_bits){.bits = a}.value;
}

/* The same value, computed here and not where clang would rather put it. It would make all the products of a column
 * before any sum, and an engine that keeps that order then spills them. Native compilers choose well alone. */
#ifdef __wasm__
#define KEEP_IN_ORDER(a) __asm__ volatile("" : "+r"(a))
#else
#define KEEP_IN_ORDER(a) (void)(a)
#endif

static ALWAYS_INLINE uint64_t i64_in_order(uint64_t a) {
    KEEP_IN_ORDER(a);
    return a;
}

static ALWAYS_INLINE double f64_in_order(double a) {
    KEEP_IN_ORDER(a);
    return a;
}

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 uint128_t;
__extension__ typedef __int128 int128_t;

static ALWAYS_INLINE uint128_t widen(uint64_t a) {
    return (uint128_t)(int128_t)(int64_t)a;
}

static ALWAYS_INLINE uint128_t i128_in_order(uint128_t a) {
#ifdef __wasm__
    const uint64_t low = i64_in_order((uint64_t)a);
    return (uint128_t)i64_in_order((uint64_t)(a >> 64)) << 64 | low;
#else
    return a;
#endif
}

static ALWAYS_INLINE uint128_t mul_wide(uint64_t a, uint64_t b) {
    return (uint128_t)((int128_t)(int64_t)a * (int64_t)b);
}

static ALWAYS_INLINE uint128_t sar128(uint128_t a, int bits) {
    return (uint128_t)((int128_t)a >> bits);
}
#endif
