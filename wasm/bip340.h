/* The exports of BIP 340. */
#pragma once

#include "protocol/bip340.h"

#include "batch.h"

WASM_EXPORT_SIGNATURES(bip340)

void WASM_EXPORT(bip340_add_to_batch)(size_t index) {
    bip340_read_equation_vartime(&batch[index].equation, &buffer.task);
}
