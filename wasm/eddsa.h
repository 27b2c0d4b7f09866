/* The exports of Ed25519, which also converts its keys to X25519. */
#pragma once

#include "protocol/eddsa_to_xdh.h"

#include "batch.h"

WASM_EXPORT_SIGNATURES(eddsa)

void WASM_EXPORT(eddsa_add_to_batch)(size_t index) {
    eddsa_read_equation_vartime(&batch[index].equation, &buffer.task);
}

status WASM_EXPORT(eddsa_check_key)(void) {
    affine a;
    return eddsa_read_key_vartime(&a, &buffer.task);
}

void WASM_EXPORT(eddsa_convert_secret)(void) {
    eddsa_convert_secret(&buffer.task);
}

status WASM_EXPORT(eddsa_convert_public)(bool any_order) {
    return eddsa_convert_public_vartime(&buffer.task, any_order);
}
