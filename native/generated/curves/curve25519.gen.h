/* Curve25519 (RFC 7748), and the equivalent Edwards curve x^2 + y^2 = 1 + (121665 / 121666) x^2 y^2.
 * Generated from native/gen/curves.ts by `npm run generate`. Do not edit. */
#pragma once

#include "field/field.h"

#if FE_PRIME_FINGERPRINT != 578307
#error "the curve curve25519 needs kernels for its own prime"
#endif

#define CURVE_MONTGOMERY_A 486662
#define CURVE_EDWARDS_A 1
#define CURVE_COFACTOR 8
#define CURVE_SCALAR_BITS 255

static const uint32_t CURVE_D[FE_WORDS] = {
    0xeca6874a, 0x8a14b235, 0xbebe2754, 0xff8ff5b2, 0x88861767, 0x7338bf86, 0xd490018c, 0x2dfc9311,
};

static const uint32_t CURVE_BASE_X[FE_WORDS] = {
    0x0acc5252, 0x3381207f, 0xbdac20b6, 0xa2eb3745, 0xf03b12a4, 0xf9e4c2a8, 0x1bb3c380, 0x6a6597b6,
};

static const uint32_t CURVE_BASE_Y[FE_WORDS] = {
    0x66666658, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666,
};
