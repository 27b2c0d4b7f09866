/* Every operation on the scalars of each case. lint-flags: -include generated/kernels/curve25519_order.gen.h */
#include "field_slots.h"

#include "scalar/short_vartime.h"

static void write_scalar(const scalar *a) {
    slot out = {{0}};
    scalar_to_bytes(out.bytes, a);
    write_slots(&out, 1);
}

int main(void) {
    slot in[3];
    while (read_slots(in, 3)) {
        scalar a, b, r, denominator;
        const mask_t was_below = scalar_from_bytes(&a, in[0].bytes);
        scalar_reduce(&b, in[1].bytes, in[2].words[0]);
        write_scalar(&(scalar){{(uint32_t)((was_below & 1) | (scalar_is_high(&a) & 2) | (scalar_is_zero(&a) & 4))}});
        write_scalar(&b);
        scalar_add(&r, &a, &b);
        write_scalar(&r);
        scalar_mul(&r, &a, &b);
        write_scalar(&r);
        scalar_invert(&r, &a);
        write_scalar(&r);
        scalar_invert_vartime(&r, &a);
        write_scalar(&r);
        scalar_to_fraction_vartime(&r, &denominator, &a);
        write_scalar(&r);
        write_scalar(&denominator);
        scalar_negate_if(&a, ~(mask_t)0);
        write_scalar(&a);
    }
    return EXIT_SUCCESS;
}
