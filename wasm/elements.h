/* The exports of a module for `curvelane/group`. protocol/elements.h describes the task, and ts/group/module.ts is the
 * other side. A point that results takes the place of the first, and any other result that of the bytes. */
#pragma once

#ifndef HAS_ELEMENTS
#error "wasm/elements.h needs a group first"
#endif

#include "protocol/expand_message.h"

#include "buffer.h"

static element_task *const task = &buffer.operands;

WASM_EXPORT_CONSTANT(point_size, sizeof(stored_point))

static void load_both(point *first, point *second) {
    element_load(first, &task->first);
    element_load(second, &task->second);
}

void WASM_EXPORT(identity)(void) {
    point r;
    group_set_identity(&r);
    element_store(&task->first, &r);
}

void WASM_EXPORT(generator)(void) {
    affine base;
    point r;
    group_base(&base);
    group_from_affine(&r, &base);
    element_store(&task->first, &r);
}

status WASM_EXPORT(decode)(size_t length) {
    point r;
    group_set_identity(&r);
    const status verdict = element_decode(&r, task->bytes, length);
    element_store(&task->first, &r);
    return verdict;
}

void WASM_EXPORT(encode)(void) {
    point a;
    element_load(&a, &task->first);
    element_encode(task->bytes, &a);
}

void WASM_EXPORT(add)(bool subtracts) {
    point r, a;
    load_both(&r, &a);
    if (subtracts) {
        group_negate(&a);
    }
    group_add(&r, &a);
    element_store(&task->first, &r);
}

int WASM_EXPORT(equal)(void) {
    point a, b;
    load_both(&a, &b);
    return (int)(element_equal(&a, &b) & 1);
}

void WASM_EXPORT(mul)(void) {
    point r;
    element_load(&r, &task->first);
    group_mul_point(&r, &r, task->bytes);
    element_store(&task->first, &r);
}

void WASM_EXPORT(mul_generator)(void) {
    point r;
    group_mul_base(&r, task->bytes);
    element_store(&task->first, &r);
}

void WASM_EXPORT(from_uniform)(void) {
    point r;
    element_from_uniform(&r, task->bytes);
    element_store(&task->first, &r);
}

/* The domain is the message here. Returns the length of what stands for it. */
size_t WASM_EXPORT(shorten_domain)(void) {
    expand_shorten_domain(task->bytes, &buffer.message);
    return HASH_BYTES;
}

void WASM_EXPORT(hash_to_point)(size_t domain_length) {
    uint8_t uniform[ELEMENT_UNIFORM_BYTES];
    expand_message(uniform, sizeof uniform, &buffer.message, task->bytes, domain_length);
    bytes_copy(task->bytes, uniform, sizeof uniform);
    export_from_uniform();
}

void WASM_EXPORT(hash_to_scalar)(size_t domain_length) {
    uint8_t uniform[ELEMENT_SCALAR_UNIFORM_BYTES];
    scalar r;
    expand_message(uniform, sizeof uniform, &buffer.message, task->bytes, domain_length);
    element_scalar_from_uniform(&r, uniform);
    scalar_to_bytes(task->bytes, &r);
}

/* A sum keeps its terms, which are public, outside the buffer. */

void WASM_EXPORT(begin_sum)(void) {
    group_long_sum_begin();
}

void WASM_EXPORT(add_to_sum)(void) {
    point a;
    scalar factor;
    element_load(&a, &task->first);
    scalar_from_bytes(&factor, task->bytes);
    group_long_sum_add_vartime(&a, &factor);
}

void WASM_EXPORT(finish_sum)(void) {
    point r;
    group_long_sum_finish_vartime(&r);
    element_store(&task->first, &r);
}
