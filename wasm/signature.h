/* The exports that signature schemes have in common. protocol/signature.h describes the calls, and
 * ts/internal/signatures/task.ts is the other side. */
#pragma once

#ifndef HAS_SIGNATURES
#error "wasm/signature.h needs a signature scheme first"
#endif

#include "buffer.h"

/* Public data, which is not wiped. */
static prepared_key prepared;

WASM_EXPORT_CONSTANT(public_key_at, offsetof(signature_task, public_key))
WASM_EXPORT_CONSTANT(signature_at, offsetof(signature_task, signature))
WASM_EXPORT_CONSTANT(extra_at, offsetof(signature_task, extra))
WASM_EXPORT_CONSTANT(so_far_at, offsetof(__typeof__(buffer), message.so_far))
WASM_EXPORT_CONSTANT(so_far_size, sizeof(hash))
WASM_EXPORT_CONSTANT(prepared_start, (size_t)&prepared)
WASM_EXPORT_CONSTANT(prepared_size, sizeof prepared)

_Static_assert(offsetof(signature_task, secret) == 0, "TypeScript relies on this");

/* Completes the task, once its bytes are in place. */
void WASM_EXPORT(set_task)(unsigned options, size_t key_length, size_t extra_length) {
    buffer.task.options = options;
    buffer.task.key_length = key_length;
    buffer.task.extra_length = extra_length;
    buffer.task.message = &buffer.message;
}

/* A message in pieces takes the scheme's `begin`, this for each piece, and then end_pieces before the call that reads
 * it.
 */
void WASM_EXPORT(absorb_piece)(void) {
    message_absorb(&buffer.message.so_far, 1, &buffer.message);
}

void WASM_EXPORT(end_pieces)(void) {
    buffer.message.is_absorbed = true;
}

#define WASM_EXPORT_SIGNATURES(scheme)                                                                                 \
    status WASM_EXPORT(scheme##_public_key)(void) {                                                                    \
        return scheme##_public_key(&buffer.task);                                                                      \
    }                                                                                                                  \
    status WASM_EXPORT(scheme##_sign)(void) {                                                                          \
        return scheme##_sign(&buffer.task);                                                                            \
    }                                                                                                                  \
    status WASM_EXPORT(scheme##_prepare)(void) {                                                                       \
        return scheme##_prepare_vartime(&prepared, &buffer.task);                                                      \
    }                                                                                                                  \
    void WASM_EXPORT(scheme##_begin)(void) {                                                                           \
        scheme##_begin(&buffer.message.so_far, &buffer.task);                                                          \
    }                                                                                                                  \
    int WASM_EXPORT(scheme##_verify)(bool is_prepared) {                                                               \
        return scheme##_verify_vartime(&buffer.task, is_prepared ? &prepared : NULL);                                  \
    }
