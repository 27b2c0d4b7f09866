/* Room for the jobs that the buffer is too small for: formulas, transforms and polynomials. Wiping it all would take
 * longer than most of them, so Machine.runInWorkspace in ts/field/module.ts wipes as much as each job declares. It is
 * all zero at the start of a job. */
#pragma once

#include "buffer.h"

#ifndef WORKSPACE_BYTES
#error "wasm/field/workspace.h needs wasm/field/formula.h first, which sets its size"
#endif

static _Alignas(16) uint8_t workspace[WORKSPACE_BYTES];

void *WASM_EXPORT(workspace_start)(void) {
    return workspace;
}

WASM_EXPORT_CONSTANT(workspace_size, sizeof workspace)

static NOINLINE void carry_each(fe *r, size_t count) {
    for (size_t i = 0; i < count; i++) {
        fe_carry(after(r, i));
    }
}
