/* P-384 of NIST SP 800-186.
 * Generated from native/manifest/curves by `npm run generate`. Do not edit. */
#pragma once

#include "field/field.h"

#if FE_PRIME_FINGERPRINT != 391518
#error "the curve p384 needs kernels for its own prime"
#endif

#define CURVE_WEIERSTRASS_A (0 - 3)
#define CURVE_SCALAR_BITS 384
#define CURVE_MAPS_BY_SSWU 1

static const uint32_t CURVE_B[FE_WORDS] = {
    0xd3ec2aef, 0x2a85c8ed, 0x8a2ed19d, 0xc656398d, 0x5013875a, 0x0314088f, 0xfe814112, 0x181d9c6e,
    0xe3f82d19, 0x988e056b, 0xe23ee7e4, 0xb3312fa7,
};

static const uint32_t CURVE_ORDER[FE_WORDS] = {
    0xccc52973, 0xecec196a, 0x48b0a77a, 0x581a0db2, 0xf4372ddf, 0xc7634d81, 0xffffffff, 0xffffffff,
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
};

static const uint32_t CURVE_BASE_X[FE_WORDS] = {
    0x72760ab7, 0x3a545e38, 0xbf55296c, 0x5502f25d, 0x82542a38, 0x59f741e0, 0x8ba79b98, 0x6e1d3b62,
    0xf320ad74, 0x8eb1c71e, 0xbe8b0537, 0xaa87ca22,
};

static const uint32_t CURVE_BASE_Y[FE_WORDS] = {
    0x90ea0e5f, 0x7a431d7c, 0x1d7e819d, 0x0a60b1ce, 0xb5f0b8c0, 0xe9da3113, 0x289a147c, 0xf8f41dbd,
    0x9292dc29, 0x5d9e98bf, 0x96262c6f, 0x3617de4a,
};

static const uint32_t CURVE_MAP_A[FE_WORDS] = {
    0xfffffffc, 0x00000000, 0x00000000, 0xffffffff, 0xfffffffe, 0xffffffff, 0xffffffff, 0xffffffff,
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
};

static const uint32_t CURVE_MAP_B[FE_WORDS] = {
    0xd3ec2aef, 0x2a85c8ed, 0x8a2ed19d, 0xc656398d, 0x5013875a, 0x0314088f, 0xfe814112, 0x181d9c6e,
    0xe3f82d19, 0x988e056b, 0xe23ee7e4, 0xb3312fa7,
};

static const uint32_t CURVE_MAP_Z[FE_WORDS] = {
    0xfffffff3, 0x00000000, 0x00000000, 0xffffffff, 0xfffffffe, 0xffffffff, 0xffffffff, 0xffffffff,
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
};

static const uint32_t CURVE_MAP_ROOT_OF_MINUS_Z[FE_WORDS] = {
    0xf5a626b3, 0x14e2ec69, 0xa80f7e19, 0x3c0de1f8, 0x9ccb80c5, 0x1f872fcb, 0xd68b5387, 0x7f98e383,
    0x83da2fdd, 0x71f0500e, 0x56b0249c, 0x2accb4a6,
};
