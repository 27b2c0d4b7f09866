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

/* The element `count` places after a. */
static ALWAYS_INLINE fe *after(const fe *a, size_t count) {
    return (fe *)((const uint8_t *)a + count * fe_size());
}

/* r[i] = a[i] * b[i * step] for `count` elements, two at a time. r may be a. */
static NOINLINE void multiply_each(fe *r, const fe *a, const fe *b, size_t step, size_t count) {
    for (; count >= 2; count -= 2) {
        fe_mul2(r, a, b, after(r, 1), after(a, 1), after(b, step));
        r = after(r, 2);
        a = after(a, 2);
        b = after(b, 2 * step);
    }
    if (count == 1) {
        fe_mul(r, a, b);
    }
}

/* The representations of field/runtime.h hold xR for x. In all others an element is plain already. */
#ifdef FE_MAX_LIMBS
#define SCALE_LEFT(power, count) multiply_each(left(0), left(0), &field.power_of_r[power], 0, count)
#else
#define SCALE_LEFT(power, count)
#define fe_plain_from_bytes fe_from_bytes
#define fe_plain_to_bytes fe_to_bytes
#endif

/* Reads numbers from the right half. Returns how many came before the first that is not below p, which is public. */
size_t WASM_EXPORT(from_bytes)(size_t count) {
    size_t valid = 0;
    while (valid < count && fe_plain_from_bytes(left(valid), &buffer.right[valid * fe_bytes()])) {
        valid++;
    }
    SCALE_LEFT(2, valid);
    return valid;
}

/* Writes numbers to the right half, and overwrites the left. */
void WASM_EXPORT(to_bytes)(size_t count) {
    SCALE_LEFT(0, count);
    for (size_t i = 0; i < count; i++) {
        fe_plain_to_bytes(&buffer.right[i * fe_bytes()], left(i));
    }
}
