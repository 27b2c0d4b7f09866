/* The buffer of a curve's module. It follows the protocols, and comes before their exports. */
#pragma once

#if !defined(HAS_JOBS) && !defined(HAS_MESSAGES)
#error "wasm/buffer.h needs a protocol first"
#endif

#include "module.h"

#ifdef HAS_MESSAGES
#include "message.h"
#endif

static struct {
    /* A call serves one protocol. */
    union {
#ifdef HAS_JOBS
        job jobs[JOBS_MAX];
#endif
#ifdef HAS_SIGNATURES
        signature_task task;
#endif
#ifdef HAS_ELEMENTS
        element_task operands;
#endif
    };
#ifdef HAS_MESSAGES
    message message;
#endif
} buffer;

WASM_EXPORT_BUFFER(buffer)

#ifdef HAS_MESSAGES

WASM_EXPORT_CONSTANT(chunk_at, offsetof(__typeof__(buffer), message.chunk))

void WASM_EXPORT(set_message)(size_t last_index, size_t last_length) {
    buffer.message.last_index = last_index;
    buffer.message.last_length = last_length;
}

#endif
