/* The group law on -x^2 + y^2 = 1 + 22 x^2 y^2 modulo 1013, for every pair of its 8 * 131 points, and every multiple.
 */
enum { TOY_P = 1013, TOY_D = 22, TOY_POINTS = 1048 };

#include "toy_field.h"

#define CURVE_EDWARDS_A (0 - 1)
#define CURVE_COFACTOR 8
#define CURVE_SCALAR_BITS 10
#define WINDOW_BITS 3
static const uint32_t CURVE_D[1] = {TOY_D};
/* It generates all the points, those of small order too. */
static const uint32_t CURVE_BASE_X[1] = {403};
static const uint32_t CURVE_BASE_Y[1] = {9};

#include "group/twisted.h"
#include "group/windows.h"

/* multiples[k] = k times the base point, by the textbook's affine formulas. */
static struct {
    int64_t x, y;
} multiples[TOY_POINTS] = {{0, 1}};

static long right, wrong;

static void expect_multiple(const point *a, int k) {
    affine plain;
    uint32_t x, y;
    k %= TOY_POINTS;
    group_to_affine(&plain, a, 1);
    fe_to_words(&x, &plain.x);
    fe_to_words(&y, &plain.y);
    const bool holds = x == multiples[k].x && y == multiples[k].y && (group_is_identity(a) != 0) == (k == 0) &&
                       group_is_small_order_vartime(a) == (8 * k % TOY_POINTS == 0);
    *(holds ? &right : &wrong) += 1;
}

static affine affine_multiple(int k) {
    affine r;
    fe_from_words(&r.x, &(uint32_t){(uint32_t)multiples[k].x});
    fe_from_words(&r.y, &(uint32_t){(uint32_t)multiples[k].y});
    return r;
}

int main(void) {
    for (int k = 1; k < TOY_POINTS; k++) {
        const int64_t x1 = multiples[k - 1].x, y1 = multiples[k - 1].y, x2 = CURVE_BASE_X[0], y2 = CURVE_BASE_Y[0];
        const int64_t product = TOY_D * x1 * x2 * y1 * y2;
        multiples[k].x = quotient(x1 * y2 + y1 * x2, 1 + product);
        multiples[k].y = quotient(y1 * y2 + x1 * x2, 1 - product);
    }

    for (int j = 0; j < TOY_POINTS; j++) {
        const affine first = affine_multiple(j);
        for (int k = 0; k < TOY_POINTS; k++) {
            const affine second = affine_multiple(k);
            point sum, addend;
            group_from_affine(&sum, &first);
            group_from_affine(&addend, &second);
            group_add(&sum, &addend);
            expect_multiple(&sum, j + k);
            group_negate(&addend);
            group_add(&addend, &sum);
            expect_multiple(&addend, j);

            const int factor = k % (1 << CURVE_SCALAR_BITS);
            group_mul(&sum, &first, (const uint8_t[]){(uint8_t)factor, (uint8_t)(factor >> 8)});
            expect_multiple(&sum, j * factor);
        }
    }
    printf("{\"order\": %d, \"right\": %ld, \"wrong\": %ld}\n", TOY_POINTS, right, wrong);
    return 0;
}
