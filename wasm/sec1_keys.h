/* The exports for the keys of SEC 1, whichever protocol they serve. Each finds its input at the start of the buffer,
 * and leaves its result there. */
#pragma once

#include "protocol/sec1_keys.h"

#include "buffer.h"

status WASM_EXPORT(expand_key)(size_t length) {
    return sec1_expand_key_vartime((uint8_t *)&buffer, length);
}

void WASM_EXPORT(secret_from_seed)(void) {
    sec1_secret_from_seed((uint8_t *)&buffer, (const uint8_t *)&buffer);
}
