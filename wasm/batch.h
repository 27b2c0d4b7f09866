/* The exports for a batch of Schnorr signatures. A scheme's own export reads each into its equation, counting up from
 * 0, and check_batch then answers for them all. */
#pragma once

#include "protocol/schnorr_batch.h"

#include "signature.h"

/* Public data, which is not wiped. */
static schnorr_item batch[SIGNATURE_BATCH_MAX];

void WASM_EXPORT(check_batch)(size_t count) {
    schnorr_check_batch_vartime(batch, count);
}

int WASM_EXPORT(batch_answer)(size_t index) {
    return batch[index].equation.may_hold;
}
