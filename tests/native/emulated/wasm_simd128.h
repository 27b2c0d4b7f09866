/* Stands in for the compiler's header, so that formulas on two lanes run natively. */
#pragma once

#include <stdint.h>
#include <string.h>

typedef uint64_t v128_t __attribute__((vector_size(16)));

static inline v128_t wasm_v128_load(const void *address) {
    v128_t value;
    memcpy(&value, address, sizeof value);
    return value;
}

static inline void wasm_v128_store(void *address, v128_t value) {
    memcpy(address, &value, sizeof value);
}

static inline v128_t wasm_u64x2_make(uint64_t first, uint64_t second) {
    return (v128_t){first, second};
}

static inline v128_t wasm_v128_xor(v128_t a, v128_t b) {
    return a ^ b;
}

static inline v128_t wasm_v128_bitselect(v128_t if_set, v128_t if_clear, v128_t mask) {
    return (if_set & mask) | (if_clear & ~mask);
}
