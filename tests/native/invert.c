/* Inverts 0, the numbers of both signs next to each power of two, and seeded ones, and multiplies each back. Prints
 * how many it tried. It is compiled after the first headers of a unit. */
/* lint-flags: -include generated/kernels/p25519_5x51.gen.h -include field/products_single.h */
#include "field/invert_wide.h"

#include "support.h"

enum { SEEDED = 2000 };

static int tried;

static void check_inverse(const fe *number) {
    fe a = *number;
    fe inverse, one;
    fe_carry(&a);
    fe_invert(&inverse, &a);
    fe_set_bit(&one, 1);
    if (fe_is_zero(&a)) {
        EXPECT(fe_is_zero(&inverse));
    } else {
        fe_mul(&a, &a, &inverse);
        EXPECT(fe_equal(&a, &one));
    }
    tried++;
}

static void check_both_signs(const fe *a) {
    fe negated;
    fe_scale(&negated, a, -1);
    check_inverse(a);
    check_inverse(&negated);
}

int main(void) {
    fe one, power, a;
    fe_set_bit(&one, 1);
    power = one;
    for (int bit = 0; bit < FE_BITS; bit++) {
        check_both_signs(&power);
        fe_sub(&a, &power, &one);
        check_both_signs(&a);
        fe_add(&a, &power, &one);
        check_both_signs(&a);
        fe_add(&power, &power, &power);
        fe_carry(&power);
    }
    for (uint32_t seed = 0; seed < SEEDED; seed++) {
        uint8_t bytes[1 + FE_BYTES];
        fill_bytes(bytes, sizeof bytes, seed);
        fe_from_bytes(&a, bytes + 1);
        check_inverse(&a);
    }
    printf("%d\n", tried);
    return 0;
}
