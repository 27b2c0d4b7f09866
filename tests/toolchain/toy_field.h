/* The numbers modulo TOY_P, of ten bits, as kernels for the real code. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "base/arith.h"

#define FE_BITS 10
#define FE_PRIME_WORDS {TOY_P}
#define FE_PRODUCT_LIMIT 64
#define FE_FACTOR_LIMIT 16
#define FE_MAGNITUDE_LIMIT 16
#define JOBS_MAX 2

static int64_t residue(int64_t a) {
    return (a % TOY_P + TOY_P) % TOY_P;
}

#ifdef TWO_LANES
#include "simd128/f64x2.h"

/* The second limb is always 0. */
#define FE_LANES 2
#define FE_LIMB double
#define FE_LIMBS 2
#define FE2_SHARE_PRODUCTS 0

static void limbs_carry(double r[2], const double x[2]) {
    r[0] = (double)((int64_t)x[0] % TOY_P);
    r[1] = 0;
}

static void pair_mul(f64x2 r[2], const f64x2 x[2], const f64x2 y[2]) {
    const f64x2 product = x[0] * y[0];
    r[0] = (f64x2){(double)((int64_t)product[0] % TOY_P), (double)((int64_t)product[1] % TOY_P)};
    r[1] = (f64x2){0, 0};
}

static void pair_sqr(f64x2 r[2], const f64x2 x[2]) {
    pair_mul(r, x, x);
}

static void limbs_from_words(double r[2], const uint32_t w[1]) {
    r[0] = w[0];
    r[1] = 0;
}

static void limbs_to_words(uint32_t r[1], const double x[2]) {
    r[0] = (uint32_t)residue((int64_t)x[0]);
}

#else

#define FE_LANES 1
#define FE_LIMB uint64_t
#define FE_LIMBS 1

static void limbs_carry(uint64_t r[1], const uint64_t x[1]) {
    r[0] = (uint64_t)((int64_t)x[0] % TOY_P);
}

static void limbs_mul(uint64_t r[1], const uint64_t x[1], const uint64_t y[1]) {
    const uint64_t product = x[0] * y[0];
    limbs_carry(r, &product);
}

static void limbs_sqr(uint64_t r[1], const uint64_t x[1]) {
    limbs_mul(r, x, x);
}

static void limbs_from_words(uint64_t r[1], const uint32_t w[1]) {
    r[0] = w[0];
}

static void limbs_to_words(uint32_t r[1], const uint64_t x[1]) {
    r[0] = (uint32_t)residue((int64_t)x[0]);
}

#endif

#ifdef FOUR_LANES
#include "x86/ifma.h"

#define FE4_LIMBS 1
#define FE4_PAIRED 0
#define FE4_FACTOR_LIMIT 2
#define FE4_LOOSE_LIMIT 24
#define FE4_LOOSE_IS_SIGNED 1
#define FE4_PRIME_LIMBS {TOY_P}

static void quad_carry(u64x4 r[1], const u64x4 x[1]) {
    for (int lane = 0; lane < 4; lane++) {
        r[0][lane] = (uint64_t)residue((int64_t)x[0][lane]);
    }
}

static void quad_mul(u64x4 r[1], const u64x4 x[1], const u64x4 y[1]) {
    r[0] = x[0] * y[0];
}

static void quad_sqr(u64x4 r[1], const u64x4 x[1]) {
    quad_mul(r, x, x);
}

#define quad_lane_from_words limbs_from_words
#define quad_lane_to_words limbs_to_words
#endif

#ifdef TWO_ELEMENTS
#include "x86/u64x4.h"

/* The odd limb is always 0. */
#define DUO_LIMBS 2
#define DUO_LOOSE_LIMIT 16

static void halves_carry(u64x4 r[1], const u64x4 x[1]) {
    r[0] = (u64x4){(uint64_t)residue((int64_t)x[0][0]), 0, (uint64_t)residue((int64_t)x[0][2]), 0};
}

static void halves_mul(u64x4 r[1], const u64x4 x[1], const u64x4 y[1]) {
    r[0] = x[0] * y[0];
}

static void halves_sqr(u64x4 r[1], const u64x4 x[1]) {
    halves_mul(r, x, x);
}

static void halves_lane_from_words(uint64_t r[2], const uint32_t w[1]) {
    r[0] = w[0];
    r[1] = 0;
}

#define halves_lane_to_words limbs_to_words
#endif

#ifdef TWO_LANES
#include "field/products_paired.h"
#else
#include "field/products_single.h"
#endif
#include "field/invert_safegcd.h"

static int64_t quotient(int64_t a, int64_t b) {
    int64_t q = 0;
    while (residue(q * b - a) != 0) {
        q++;
    }
    return q;
}
