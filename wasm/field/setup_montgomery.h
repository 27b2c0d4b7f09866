/* Lets TypeScript choose the prime of field/montgomery_28.h. */
#pragma once

#include "field/montgomery_28.h"
#include "parameters.h"

/* The right half holds the bytes of the prime. */
void WASM_EXPORT(setup_montgomery)(int bits) {
    montgomery_setup(buffer.right, bits);
}
