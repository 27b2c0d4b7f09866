/* The operations behind elements and vectors. Each works on `count` elements of the left half. Where there is a second
 * operand, `step` is 1 to take it from the same place in the right half, and 0 to use the first there throughout. */
#pragma once

#ifndef HAS_FIELD_INVERSE
#error "wasm/field/arithmetic.h needs an inversion first"
#endif

#include "buffer.h"
#include "field/sqrt.h"

void WASM_EXPORT(add)(size_t count, size_t step) {
    for (size_t i = 0; i < count; i++) {
        fe_add(left(i), left(i), right(i * step));
        fe_carry(left(i));
    }
}

void WASM_EXPORT(sub)(size_t count, size_t step) {
    for (size_t i = 0; i < count; i++) {
        fe_sub(left(i), left(i), right(i * step));
        fe_carry(left(i));
    }
}

void WASM_EXPORT(neg)(size_t count) {
    for (size_t i = 0; i < count; i++) {
        fe_negate_if(left(i), MASK_TRUE);
    }
}

void WASM_EXPORT(mul)(size_t count, size_t step) {
    for (size_t i = 0; i + 1 < count; i += 2) {
        fe_mul2(left(i), left(i), right(i * step), left(i + 1), left(i + 1), right((i + 1) * step));
    }
    if (count % 2 == 1) {
        fe_mul(left(count - 1), left(count - 1), right((count - 1) * step));
    }
}

void WASM_EXPORT(sqr)(size_t count) {
    for (size_t i = 0; i + 1 < count; i += 2) {
        fe_sqr2(left(i), left(i), left(i + 1), left(i + 1));
    }
    if (count % 2 == 1) {
        fe_sqr(left(count - 1), left(count - 1));
    }
}

/* The exponent is in the right half. */
void WASM_EXPORT(power)(size_t count, size_t bits) {
    for (size_t i = 0; i < count; i += 2) {
        fe_power(left(i), i + 1 < count ? left(i + 1) : NULL, buffer.right, bits);
    }
}

void WASM_EXPORT(invert)(size_t count) {
    for (size_t i = 0; i < count; i++) {
        fe_invert(left(i), left(i));
    }
}

/* Replaces zeros by 1 and all others by 0. */
void WASM_EXPORT(mark_zeros)(size_t count) {
    fe one;
    fe_set_bit(&one, 1);
    for (size_t i = 0; i < count; i++) {
        const mask_t is_zero = fe_is_zero(left(i));
        fe_set_bit(left(i), 0);
        fe_move_if(left(i), &one, is_zero);
    }
}

/* The rest work on the first element of each half. */

uint32_t WASM_EXPORT(equal)(void) {
    return fe_equal(left(0), right(0)) & 1;
}

void WASM_EXPORT(choose)(uint32_t choice) {
    fe_move_if(left(0), right(0), mask_if_odd(choice));
}

/* See fe_sqrt(). The generator is the first element of the right half, and the exponent follows it. */
uint32_t WASM_EXPORT(square_root)(size_t s, size_t bits) {
    return fe_sqrt(left(0), right(0), s, &buffer.right[fe_size()], bits) & 1;
}
