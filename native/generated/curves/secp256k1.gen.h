/* secp256k1 of SEC 2.
 * Generated from native/manifest/curves by `npm run generate`. Do not edit. */
#pragma once

#include "field/field.h"

#if FE_PRIME_FINGERPRINT != 201261
#error "the curve secp256k1 needs kernels for its own prime"
#endif

#define CURVE_WEIERSTRASS_A 0
#define CURVE_SCALAR_BITS 256
#define CURVE_SPLIT_SHIFT_WORDS 12
#define CURVE_HALF_BITS 128
#define CURVE_LATTICE_BITS 127
#define CURVE_MAPS_BY_SSWU 1
#define CURVE_MAPS_BY_ISOGENY 1

static const uint32_t CURVE_B[FE_WORDS] = {
    0x00000007,
};

static const uint32_t CURVE_ORDER[FE_WORDS] = {
    0xd0364141, 0xbfd25e8c, 0xaf48a03b, 0xbaaedce6, 0xfffffffe, 0xffffffff, 0xffffffff, 0xffffffff,
};

static const uint32_t CURVE_BASE_X[FE_WORDS] = {
    0x16f81798, 0x59f2815b, 0x2dce28d9, 0x029bfcdb, 0xce870b07, 0x55a06295, 0xf9dcbbac, 0x79be667e,
};

static const uint32_t CURVE_BASE_Y[FE_WORDS] = {
    0xfb10d4b8, 0x9c47d08f, 0xa6855419, 0xfd17b448, 0x0e1108a8, 0x5da4fbfc, 0x26a3c465, 0x483ada77,
};

static const uint32_t CURVE_BETA[FE_WORDS] = {
    0x719501ee, 0xc1396c28, 0x12f58995, 0x9cf04975, 0xac3434e9, 0x6e64479e, 0x657c0710, 0x7ae96a2b,
};

static const uint32_t CURVE_SPLIT_RATIO_1[FE_WORDS] = {
    0x45dbb031, 0xe893209a, 0x71e8ca7f, 0x3daa8a14, 0x9284eb15, 0xe86c90e4, 0xa7d46bcd, 0x3086d221,
};

static const uint32_t CURVE_SPLIT_A_1[FE_WORDS] = {
    0x9284eb15, 0xe86c90e4, 0xa7d46bcd, 0x3086d221,
};

static const uint32_t CURVE_SPLIT_B_1[FE_WORDS] = {
    0xf5401b3d, 0x90ab8056, 0xfef177d7, 0x1bbc8129, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
    0xffffffff,
};

static const uint32_t CURVE_SPLIT_RATIO_2[FE_WORDS] = {
    0x8ac47f71, 0x1571b4ae, 0x9df506c6, 0x221208ac, 0x0abfe4c4, 0x6f547fa9, 0x010e8828, 0xe4437ed6,
};

static const uint32_t CURVE_SPLIT_A_2[FE_WORDS] = {
    0x9d44cfd8, 0x57c1108d, 0xa8e2f3f6, 0x14ca50f7, 0x00000001,
};

static const uint32_t CURVE_SPLIT_B_2[FE_WORDS] = {
    0x9284eb15, 0xe86c90e4, 0xa7d46bcd, 0x3086d221,
};

static const uint32_t CURVE_MAP_A[FE_WORDS] = {
    0x1a444533, 0x405447c0, 0xcb6f0e5d, 0xe953d363, 0xf0f5d272, 0xa08a5558, 0xdd661adc, 0x3f8731ab,
};

static const uint32_t CURVE_MAP_B[FE_WORDS] = {
    0x000006eb,
};

static const uint32_t CURVE_MAP_Z[FE_WORDS] = {
    0xfffffc24, 0xfffffffe, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
};

static const uint32_t CURVE_MAP_ROOT_OF_MINUS_Z[FE_WORDS] = {
    0x303c4a59, 0x286729c8, 0xa74789dd, 0xec184f00, 0x8f842afe, 0x7ad13fb3, 0x724013e5, 0x31fdf302,
};

static const uint32_t CURVE_ISOGENY_MINUS_X0[FE_WORDS] = {
    0x9546368a, 0xe2952b30, 0x0faf20dd, 0x0369b5b2, 0x8daa112a, 0xfbe2596a, 0x21c1ee0e, 0x76d6e37b,
};

static const uint32_t CURVE_ISOGENY_V[FE_WORDS] = {
    0x0540d91d, 0x4010db26, 0x28afcfac, 0xfb772a47, 0x30312a16, 0xece87778, 0x2c479ef8, 0x731b09ef,
};

static const uint32_t CURVE_ISOGENY_W[FE_WORDS] = {
    0x0000001c,
};

static const uint32_t CURVE_ISOGENY_X_SCALE[FE_WORDS] = {
    0xaaaaa88c, 0x8e38e38d, 0xe38e38e3, 0x38e38e38, 0x8e38e38e, 0xe38e38e3, 0x38e38e38, 0x8e38e38e,
};

static const uint32_t CURVE_ISOGENY_Y_SCALE[FE_WORDS] = {
    0x38e38d84, 0x84bda12f, 0x4bda12f6, 0xbda12f68, 0xda12f684, 0xa12f684b, 0x12f684bd, 0x2f684bda,
};
