/* Lets TypeScript choose the prime of field/grp_digits.h. */
#pragma once

#include "field/grp_digits.h"
#include "parameters.h"

void WASM_EXPORT(setup_grp)(int limbs, uint64_t t, int digits, int digit_bits, int reductions, int carry_bits,
                            int product_limit) {
    grp_setup(limbs, product_limit, (kernel_parameters){t, digits, digit_bits, reductions, carry_bits});
}
