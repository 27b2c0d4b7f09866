/* The buffer of a curve's module. It follows the protocols, and comes before their exports. A call serves one protocol,
 * so they share it. */
#pragma once

#if !defined(HAS_JOBS) && !defined(HAS_SIGNATURES)
#error "wasm/buffer.h needs a protocol first"
#endif

#include "module.h"

#ifdef HAS_SIGNATURES
#include "message.h"
#endif

static union {
#ifdef HAS_JOBS
    job jobs[JOBS_MAX];
#endif
#ifdef HAS_SIGNATURES
    struct {
        signature_task task;
        message message;
    };
#endif
} buffer;

WASM_EXPORT_BUFFER(buffer)
