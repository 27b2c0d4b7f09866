/* One instance serves every field of a representation of field/runtime.h. The wrapper copies a field's parameters out
 * after setting it up, and back in before each call. */
#pragma once

#ifndef FE_MAX_LIMBS
#error "wasm/field/parameters.h needs a representation of field/runtime.h first"
#endif

#include "buffer.h"

void *WASM_EXPORT(parameters_start)(void) {
    return &field;
}

size_t WASM_EXPORT(parameters_size)(void) {
    return sizeof(field);
}
