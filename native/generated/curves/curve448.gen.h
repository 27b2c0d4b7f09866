/* Curve448 of RFC 7748, and its 4-isogenous Edwards curve.
 * Generated from native/manifest/curves by `npm run generate`. Do not edit. */
#pragma once

#include "field/field.h"

#if FE_PRIME_FINGERPRINT != 863017
#error "the curve curve448 needs kernels for its own prime"
#endif

#define CURVE_EDWARDS_A 1
#define CURVE_COFACTOR 4
#define CURVE_MONTGOMERY_A 156326
#define CURVE_BASE_U 5
#define CURVE_IS_ISOGENOUS 1
#define CURVE_ORDER_IS_CLAMPED 1
#define CURVE_SCALAR_BITS 448

static const uint32_t CURVE_D[FE_WORDS] = {
    0xffff6756, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xfffffffe,
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
};

static const uint32_t CURVE_ORDER[FE_WORDS] = {
    0xab5844f3, 0x2378c292, 0x8dc58f55, 0x216cc272, 0xaed63690, 0xc44edb49, 0x7cca23e9, 0xffffffff,
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x3fffffff,
};

static const uint32_t CURVE_BASE_X[FE_WORDS] = {
    0xc70cc05e, 0x2626a82b, 0x8b00938e, 0x433b80e1, 0x2ab66511, 0x12ae1af7, 0xa3d3a464, 0xea6de324,
    0x470f1767, 0x9e146570, 0x22bf36da, 0x221d15a6, 0x6bed0ded, 0x4f1970c6,
};

static const uint32_t CURVE_BASE_Y[FE_WORDS] = {
    0xf230fa14, 0x9808795b, 0x4ed7c8ad, 0xfdbd132c, 0xe67c39c4, 0x3ad3ff1c, 0x05a0c2d7, 0x87789c1e,
    0x6ca39840, 0x4bea7373, 0x56c9c762, 0x88762037, 0x6eb6bc24, 0x693f4671,
};
