/* Lets TypeScript choose the prime of study/montgomery_28.h. */
#pragma once

#include "study/montgomery_28.h"
#include "parameters.h"

/* The right half holds the bytes of the prime. */
void WASM_EXPORT(setup_montgomery)(int bits) {
    montgomery_setup(buffer.right, bits);
}
