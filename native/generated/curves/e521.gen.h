/* E-521, as Granger and Scott give it.
 * Generated from native/manifest/curves by `npm run generate`. Do not edit. */
#pragma once

#include "field/field.h"

#if FE_PRIME_FINGERPRINT != 819262
#error "the curve e521 needs kernels for its own prime"
#endif

#define CURVE_EDWARDS_A 1
#define CURVE_COFACTOR 4
#define CURVE_SCALAR_BITS 521

static const uint32_t CURVE_D[FE_WORDS] = {
    0xfffa4331, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
    0x000001ff,
};

static const uint32_t CURVE_ORDER[FE_WORDS] = {
    0xf5180d6b, 0x40ea2435, 0x9a8f1f45, 0xfbd8c456, 0x7ec53f04, 0x36b8af5e, 0x46fc85f7, 0x15b6c647,
    0xfffffffd, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
    0x0000007f,
};

static const uint32_t CURVE_BASE_X[FE_WORDS] = {
    0x2f19ba6c, 0x302a940a, 0x364838aa, 0x59d0fb13, 0x8fc99c60, 0xae949d56, 0xc72434b1, 0xf6ecc5cc,
    0xc6203913, 0x8bf3c9c0, 0xc6c818ec, 0xbfd9f42f, 0x6b2878a3, 0xf90cb229, 0x648b189d, 0x2cb45c48,
    0x00000075,
};

static const uint32_t CURVE_BASE_Y[FE_WORDS] = {
    0x0000000c,
};
