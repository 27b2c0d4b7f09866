/* A curve of ten bits, as a curve for the real code, and its points by the textbook's affine formulas. A
 * test may give it other constants, with TOY_A among them. */
#pragma once

#ifndef TOY_A
#define TOY_A (0 - 3)
enum { TOY_P = 1019, TOY_B = 82, TOY_ORDER = 997, TOY_BASE_X = 1, TOY_BASE_Y = 128 };
#endif

#include "toy_field.h"

enum { TOY_POINT_BYTES = 5 };

#define CURVE_WEIERSTRASS_A TOY_A
#define CURVE_SCALAR_BITS 10
static const uint32_t CURVE_B[1] = {TOY_B};
static const uint32_t CURVE_ORDER[1] = {TOY_ORDER};
static const uint32_t CURVE_BASE_X[1] = {TOY_BASE_X};
static const uint32_t CURVE_BASE_Y[1] = {TOY_BASE_Y};

/* multiples[k] = k times the base point, for 0 < k < TOY_ORDER. */
static struct {
    int64_t x, y;
} multiples[TOY_ORDER];

static void list_multiples(void) {
    multiples[1].x = TOY_BASE_X;
    multiples[1].y = TOY_BASE_Y;
    for (int k = 2; k < TOY_ORDER; k++) {
        const int64_t x = multiples[k - 1].x;
        const int64_t y = multiples[k - 1].y;
        const int64_t slope = k == 2 ? quotient(3 * x * x + TOY_A, 2 * y) : quotient(y - TOY_BASE_Y, x - TOY_BASE_X);
        multiples[k].x = residue(slope * slope - x - TOY_BASE_X);
        multiples[k].y = residue(slope * (x - multiples[k].x) - y);
    }
}

static void encode(uint8_t bytes[TOY_POINT_BYTES], int k) {
    const int64_t coordinates[2] = {multiples[k].x, multiples[k].y};
    bytes[0] = 4;
    for (int i = 0; i < 2; i++) {
        bytes[1 + 2 * i] = (uint8_t)(coordinates[i] >> 8);
        bytes[2 + 2 * i] = (uint8_t)coordinates[i];
    }
}
