/* What every module exports. ts/internal/runner.ts is the other side. */
#pragma once

#include "base/compiler.h"

/* The guard follows the compiler's own flag and no header, so that no order of includes can leave it out. */
#ifdef __wasm_relaxed_simd__
#include "simd128/f64x2.h"
#endif

#define WASM_EXPORT(name) __attribute__((export_name(#name))) export_##name

/* Names the one variable through which data passes in and out. It and the stack are wiped after every call, so no other
 * variable may hold a secret, but for that of wasm/field/workspace.h. */
/* NOLINTBEGIN(bugprone-macro-parentheses): these are definitions, not expressions. */
#define WASM_EXPORT_BUFFER(variable)                                                                                   \
    void *WASM_EXPORT(buffer_start)(void) {                                                                            \
        return &(variable);                                                                                            \
    }                                                                                                                  \
    size_t WASM_EXPORT(buffer_size)(void) {                                                                            \
        return sizeof(variable);                                                                                       \
    }

/* Tells TypeScript a size or an offset, so that it need not repeat a struct's layout. */
#define WASM_EXPORT_CONSTANT(name, value)                                                                              \
    size_t WASM_EXPORT(name)(void) {                                                                                   \
        return value;                                                                                                  \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Set by the linker. The stack comes first in memory, so it is all that lies below this address. */
extern unsigned char __stack_high; /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

void *WASM_EXPORT(stack_end)(void) {
    return &__stack_high;
}

/* Whether everything computed so far can be believed. Once false, it stays false. */
bool WASM_EXPORT(trusted)(void) {
#ifdef __wasm_relaxed_simd__
    fusing_probe();
    return fusing_held();
#else
    return true;
#endif
}
