/* Runs the 4-way ladder of one back end on any curve. Standard input holds 32 bytes each of A, u and a 255-bit scalar,
 * any number of times; standard output gets the resulting u for each.
 * It is compiled after the first headers of a unit. */
/* lint-flags: -mavx2 -include x86/u64x4.h -include generated/kernels/p25519_5x51.gen.h -include
 * generated/kernels/p25519_quad9.gen.h */
#include <stdio.h>

#define LADDER_BATCH 1
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "group/ladder_quad.h"

int main(void) {
    uint8_t input[3][FE_BYTES];
    while (fread(input, sizeof input, 1, stdin) == 1) { /* NOLINT(*unix.Stream): a short read ends the loop */
        fe curve_a, x, z;
        fe_from_bytes(&curve_a, input[0]);
        fe_from_bytes(&x, input[1]);
        ladder_quad(&x, &z, &curve_a, input[2], FE_BITS);

        uint8_t output[FE_BYTES];
        fe_invert(&z, &z);
        fe_mul(&x, &x, &z);
        fe_to_bytes(output, &x);
        if (fwrite(output, FE_BYTES, 1, stdout) != 1) {
            return 1;
        }
    }
    return 0;
}
