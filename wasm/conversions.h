/* Ends the unit of Ed25519's module, which also converts keys to X25519. */
#pragma once

#include "protocol/eddsa_to_xdh.h"

#include "signature.h"

void WASM_EXPORT(convert_secret)(void) {
    convert_secret_key(&task);
}

status WASM_EXPORT(convert_public)(void) {
    return convert_public_key_vartime(&task);
}
