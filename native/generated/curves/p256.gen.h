/* P-256 of NIST SP 800-186.
 * Generated from native/manifest/curves by `npm run generate`. Do not edit. */
#pragma once

#include "field/field.h"

#if FE_PRIME_FINGERPRINT != 916552
#error "the curve p256 needs kernels for its own prime"
#endif

#define CURVE_WEIERSTRASS_A (0 - 3)
#define CURVE_SCALAR_BITS 256
#define CURVE_MAPS_BY_SSWU 1

static const uint32_t CURVE_B[FE_WORDS] = {
    0x27d2604b, 0x3bce3c3e, 0xcc53b0f6, 0x651d06b0, 0x769886bc, 0xb3ebbd55, 0xaa3a93e7, 0x5ac635d8,
};

static const uint32_t CURVE_ORDER[FE_WORDS] = {
    0xfc632551, 0xf3b9cac2, 0xa7179e84, 0xbce6faad, 0xffffffff, 0xffffffff, 0x00000000, 0xffffffff,
};

static const uint32_t CURVE_BASE_X[FE_WORDS] = {
    0xd898c296, 0xf4a13945, 0x2deb33a0, 0x77037d81, 0x63a440f2, 0xf8bce6e5, 0xe12c4247, 0x6b17d1f2,
};

static const uint32_t CURVE_BASE_Y[FE_WORDS] = {
    0x37bf51f5, 0xcbb64068, 0x6b315ece, 0x2bce3357, 0x7c0f9e16, 0x8ee7eb4a, 0xfe1a7f9b, 0x4fe342e2,
};

static const uint32_t CURVE_MAP_A[FE_WORDS] = {
    0xfffffffc, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000001, 0xffffffff,
};

static const uint32_t CURVE_MAP_B[FE_WORDS] = {
    0x27d2604b, 0x3bce3c3e, 0xcc53b0f6, 0x651d06b0, 0x769886bc, 0xb3ebbd55, 0xaa3a93e7, 0x5ac635d8,
};

static const uint32_t CURVE_MAP_Z[FE_WORDS] = {
    0xfffffff5, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000001, 0xffffffff,
};

static const uint32_t CURVE_MAP_ROOT_OF_MINUS_Z[FE_WORDS] = {
    0xe433c47f, 0x2ccd3427, 0x4c55d5b6, 0x7b8d1ff8, 0x5180aab2, 0xc978fc67, 0xe1d89b99, 0xda538e3b,
};
