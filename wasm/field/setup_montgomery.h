/* Lets TypeScript choose the prime of field/montgomery.h. */
#pragma once

#include "field/montgomery.h"
#include "parameters.h"

int WASM_EXPORT(limbs_for)(int bits) {
    return montgomery_limbs_for(bits);
}

/* The left half holds the bytes of the prime, and the right half its tables. */
void WASM_EXPORT(setup_montgomery)(int limbs) {
    montgomery_setup((const uint32_t *)buffer.left, limbs, (const kernel_parameters *)buffer.right);
}
