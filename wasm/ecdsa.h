/* The exports of ECDSA. A signature leaves out the y of its point, so several cannot share an equation in a batch. */
#pragma once

#include "protocol/ecdsa.h"

#include "signature.h"

WASM_EXPORT_SIGNATURES(ecdsa)

int WASM_EXPORT(ecdsa_recover)(void) {
    return ecdsa_recover_vartime(&buffer.task);
}

int WASM_EXPORT(ecdsa_is_in_range)(void) {
    ecdsa_signature signature;
    return ecdsa_read_signature_vartime(&signature, &buffer.task);
}
