/* The buffer of a field module, and the conversions that every one has. ts/field/module.ts is the other side. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "wasm/field/buffer.h needs a field's products first"
#endif

#include "../module.h"

/* Enough elements to spread the cost of a call, and few enough to wipe after each. */
#define HALF_BYTES 3072

/* Each half holds elements of magnitude 1, fe_size() apart, or else bytes. A result replaces the left half. */
static _Alignas(16) struct {
    uint8_t left[HALF_BYTES];
    uint8_t right[HALF_BYTES];
} buffer;

WASM_EXPORT_BUFFER(buffer)

static ALWAYS_INLINE fe *left(size_t index) {
    return (fe *)&buffer.left[index * fe_size()];
}

static ALWAYS_INLINE fe *right(size_t index) {
    return (fe *)&buffer.right[index * fe_size()];
}

size_t WASM_EXPORT(element_size)(void) {
    return fe_size();
}

/* Reads numbers from the right half. Returns how many came before the first that is not below p, which is public. */
size_t WASM_EXPORT(from_bytes)(size_t count) {
    size_t valid = 0;
    while (valid < count && fe_from_bytes(left(valid), &buffer.right[valid * fe_bytes()])) {
        valid++;
    }
    return valid;
}

/* Writes numbers to the right half. */
void WASM_EXPORT(to_bytes)(size_t count) {
    for (size_t i = 0; i < count; i++) {
        fe_to_bytes(&buffer.right[i * fe_bytes()], left(i));
    }
}
