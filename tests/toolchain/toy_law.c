/* The group law on the toy curve, for every pair of points and every multiple, the identity and zero among them. */
/* lint-flags: -DDOUBLING="group/jacobian_double.h" */
#define SUM_LONG_MAX 512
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
            group_add_vartime(&sum, &by_table[k]);
            expect(is_multiple(&sum, (TOY_ORDER - j) % TOY_ORDER));
            group_mul_point(&sum, &by_table[j], (const uint8_t[]){(uint8_t)k, (uint8_t)(k >> 8)});
            expect(is_multiple(&sum, j * k % TOY_ORDER));
        }
    }

    /* A long sum of each length, where every bucket often meets its own point, the negative and the identity. */
    uint32_t state = 1;
    for (int length = 0; length < TOY_ORDER; length++) {
        uint32_t total = 0;
        point sum;
        group_long_sum_begin();
        for (int i = 0; i < length; i++) {
            state = state * 69069 + 1;
            const uint32_t j = (state >> 8) % TOY_ORDER, k = (state >> 20) % TOY_ORDER;
            group_long_sum_add_vartime(&by_table[j], &(scalar){{k}});
            total = (total + j * k) % TOY_ORDER;
        }
        group_long_sum_finish_vartime(&sum);
        expect(is_multiple(&sum, (int)total));
    }
    printf("{\"order\": %d, \"right\": %ld, \"wrong\": %ld}\n", TOY_ORDER, right, wrong);
    return 0;
}
