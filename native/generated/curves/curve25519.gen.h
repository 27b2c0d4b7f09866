/* Curve25519 of RFC 7748, and the equivalent Edwards curve of RFC 8032.
 * Generated from native/manifest/curves by `npm run generate`. Do not edit. */
#pragma once

#include "field/field.h"

#if FE_PRIME_FINGERPRINT != 578307
#error "the curve curve25519 needs kernels for its own prime"
#endif

#define CURVE_EDWARDS_A (0 - 1)
#define CURVE_COFACTOR 8
#define CURVE_MONTGOMERY_A 486662
#define CURVE_BASE_U 9
#define CURVE_SCALAR_BITS 255

static const uint32_t CURVE_D[FE_WORDS] = {
    0x135978a3, 0x75eb4dca, 0x4141d8ab, 0x00700a4d, 0x7779e898, 0x8cc74079, 0x2b6ffe73, 0x52036cee,
};

static const uint32_t CURVE_ORDER[FE_WORDS] = {
    0x5cf5d3ed, 0x5812631a, 0xa2f79cd6, 0x14def9de, 0x00000000, 0x00000000, 0x00000000, 0x10000000,
};

static const uint32_t CURVE_BASE_X[FE_WORDS] = {
    0x8f25d51a, 0xc9562d60, 0x9525a7b2, 0x692cc760, 0xfdd6dc5c, 0xc0a4e231, 0xcd6e53fe, 0x216936d3,
};

static const uint32_t CURVE_BASE_Y[FE_WORDS] = {
    0x66666658, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666,
};

static const uint32_t CURVE_SQRT_MINUS_ONE[FE_WORDS] = {
    0x4a0ea0b0, 0xc4ee1b27, 0xad2fe478, 0x2f431806, 0x3dfbd7a7, 0x2b4d0099, 0x4fc1df0b, 0x2b832480,
};

static const uint32_t CURVE_SQRT_AD_MINUS_ONE[FE_WORDS] = {
    0x497b2e1b, 0x7e97f6a0, 0x1b7854bd, 0xaf9d8e0c, 0x31f5d1fd, 0x0f3cfcc9, 0x2b8348ac, 0x376931bf,
};

static const uint32_t CURVE_INVSQRT_A_MINUS_D[FE_WORDS] = {
    0x805d40ea, 0x99c8fdaa, 0x5a4172be, 0x9d2f1617, 0xfe01d840, 0x16c27b91, 0xcfaffca2, 0x786c8905,
};

static const uint32_t CURVE_ONE_MINUS_D_SQ[FE_WORDS] = {
    0x945fc176, 0xe27c09c1, 0xcd5e350f, 0x2c81a138, 0xbe70dfe4, 0x9994abdd, 0xb2b3e0d7, 0x029072a8,
};

static const uint32_t CURVE_D_MINUS_ONE_SQ[FE_WORDS] = {
    0x44ed4d20, 0x31ad5aaa, 0xb01e1999, 0xd29e4a2c, 0x529b4eeb, 0x4cdcd32f, 0xf66c2241, 0x5968b37a,
};
