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
    multiply_each(left(0), left(0), right(0), step, count);
}

void WASM_EXPORT(sqr)(size_t count) {
    for (size_t i = 0; i + 1 < count; i += 2) {
        fe_sqr2(left(i), left(i), left(i + 1), left(i + 1));
    }
    if (count % 2 == 1) {
        fe_sqr(left(count - 1), left(count - 1));
    }
}

/* No operation above reaches deeper into the stack, as tests/field/modules.test.ts checks for every size of field. */
#define SHALLOW_STACK_BYTES (13 * sizeof(fe))

/* Wipes all that one of them has touched for a count of 1. Wiping everything would take longer than the operation. */
void WASM_EXPORT(wipe_after_one)(void) {
    for (size_t i = 0; i < fe_size(); i += sizeof(uint32_t)) {
        store_word(&buffer.left[i], 0);
        store_word(&buffer.right[i], 0);
    }
    unsigned char *stack_end = &__stack_high;
    /* Otherwise the compiler takes it for an array that begins there. */
    KEEP_IN_ORDER(stack_end);
    __builtin_memset(stack_end - SHALLOW_STACK_BYTES, 0, SHALLOW_STACK_BYTES);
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

/* Whether all are equal. */
uint32_t WASM_EXPORT(equal)(size_t count) {
    mask_t all = MASK_TRUE;
    for (size_t i = 0; i < count; i++) {
        all &= fe_equal(left(i), right(i));
    }
    return all & 1;
}

/* Cuts `count` random numbers in the right half to the prime's length, and keeps those that are below it. Returns how
 * many that is. Which ones are dropped says nothing of the others. A uniform xR is as good as a uniform x. */
size_t WASM_EXPORT(sample)(size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint8_t *const bytes = &buffer.right[i * fe_bytes()];
        bytes[fe_bytes() - 1] &= (uint8_t)(0xff >> (-fe_bits() & 7));
        kept += fe_plain_from_bytes(left(kept), bytes) & 1;
    }
    return kept;
}

/* The rest work on the first element of each half. */

/* The number of `length` bytes in the right half, by Horner's rule on digits as long as the prime. Zeros follow it.
 * The left half brings the digits' base. */
void WASM_EXPORT(reduce)(size_t length) {
    const size_t bits = (size_t)fe_bits();
    fe base;
    fe digit;
    fe_copy(&base, left(0));
    fe_set_bit(left(0), 0);
    for (size_t digits = (8 * length + bits - 1) / bits; digits > 0; digits--) {
        const size_t start = (digits - 1) * bits;
        uint8_t bytes[FE_MAX_BYTES] = {0};
        for (size_t i = 0; i < fe_bytes(); i++) {
            bytes[i] = (uint8_t)(load_word(&buffer.right[start / 8 + i]) >> (start % 8));
        }
        fe_from_bytes(&digit, bytes);
        fe_mul(left(0), left(0), &base);
        fe_add(left(0), left(0), &digit);
        fe_carry(left(0));
    }
}

void WASM_EXPORT(choose)(uint32_t choice) {
    fe_move_if(left(0), right(0), mask_if_odd(choice));
}

/* See fe_sqrt(). The generator is the first element of the right half, and the exponent follows it. */
uint32_t WASM_EXPORT(square_root)(size_t s, size_t bits) {
    return fe_sqrt(left(0), right(0), s, &buffer.right[fe_size()], bits) & 1;
}
