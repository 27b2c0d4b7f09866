/* Ends the unit of a signature module. protocol/signature.h describes these calls, and ts/internal/signatures is the
 * other side. */
#pragma once

#ifndef HAS_SIGNATURES
#error "wasm/signature.h needs a signature scheme first"
#endif

#include "module.h"

static signature_task task;

/* These hold only public data, and are not wiped. */
static prepared_key prepared;
static signature_batch batch;

WASM_EXPORT_BUFFER(task)
WASM_EXPORT_CONSTANT(public_key_at, offsetof(signature_task, public_key))
WASM_EXPORT_CONSTANT(signature_at, offsetof(signature_task, signature))
WASM_EXPORT_CONSTANT(chunk_at, offsetof(signature_task, chunk))
WASM_EXPORT_CONSTANT(prepared_start, (size_t)&prepared)
WASM_EXPORT_CONSTANT(prepared_size, sizeof prepared)

_Static_assert(offsetof(signature_task, secret) == 0, "TypeScript relies on this");

status WASM_EXPORT(public_key)(void) {
    return signature_public_key(&task);
}

status WASM_EXPORT(read_key)(size_t key_length) {
    return signature_read_key_vartime(&task, key_length);
}

void WASM_EXPORT(absorb)(size_t length) {
    signature_absorb(&task, length);
}

void WASM_EXPORT(begin_signing)(unsigned options) {
    sign_begin(&task, options);
}

bool WASM_EXPORT(needs_message_again)(void) {
    return sign_again(&task);
}

status WASM_EXPORT(finish_signing)(size_t extra_length) {
    return sign_finish(&task, extra_length);
}

void WASM_EXPORT(begin_verifying)(unsigned options, size_t key_length) {
    verify_begin(&task, options, key_length);
}

bool WASM_EXPORT(finish_verifying)(void) {
    return verify_finish_vartime(&task);
}

status WASM_EXPORT(prepare)(size_t key_length) {
    return verify_prepare_vartime(&prepared, &task, key_length);
}

bool WASM_EXPORT(finish_prepared)(void) {
    return verify_finish_prepared_vartime(&task, &prepared);
}

void WASM_EXPORT(finish_in_batch)(size_t index) {
    verify_finish_in_batch_vartime(&task, &batch, index);
}

/* The answers are left in the chunk. */
void WASM_EXPORT(finish_batch)(size_t count) {
    batch_finish_vartime(task.chunk, &batch, count);
}
