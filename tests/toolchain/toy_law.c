/* The group law on the toy curve, for every pair of points, the identity among them. */
/* lint-flags: -DDOUBLING="group/jacobian_double.h" */
#include "toy_group.h"

/* Whether a is k times the base point, by the textbook's list. */
static bool is_multiple(const point *a, int k) {
    uint8_t expected[GROUP_BYTES], actual[GROUP_BYTES];
    affine plain;
    if (k == 0 || group_is_identity(a)) {
        return k == 0 && group_is_identity(a);
    }
    encode(expected, k);
    group_to_affine(&plain, a, 1);
    group_encode(actual, &plain);
    return memcmp(actual, expected, GROUP_BYTES) == 0;
}

int main(void) {
    /* Each point twice, by two ways that leave it with different coordinates. */
    static point by_table[TOY_ORDER], by_windows[TOY_ORDER];
    affine base;
    list_multiples_and_inverses();
    group_base(&base);
    for (int k = 0; k < TOY_ORDER; k++) {
        const uint8_t bytes[2] = {(uint8_t)k, (uint8_t)(k >> 8)};
        group_mul_base(&by_table[k], bytes);
        group_mul(&by_windows[k], &base, bytes);
    }

    for (int j = 0; j < TOY_ORDER; j++) {
        for (int k = 0; k < TOY_ORDER; k++) {
            point sum = by_table[j];
            group_add(&sum, &by_windows[k]);
            expect(is_multiple(&sum, (j + k) % TOY_ORDER));
            expect((group_equal(&by_table[j], &by_windows[k]) != 0) == (j == k));
            group_negate(&sum);
            group_add(&sum, &by_table[k]);
            expect(is_multiple(&sum, (TOY_ORDER - j) % TOY_ORDER));
        }
    }
    printf("{\"order\": %d, \"right\": %ld, \"wrong\": %ld}\n", TOY_ORDER, right, wrong);
    return 0;
}
