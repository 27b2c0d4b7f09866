/* Ends a unit of the native library: defines its backend_function, under the name in BACKEND_FUNCTION. */
#pragma once

#ifndef HAS_JOBS
#error "lib/unit.h needs a key exchange first"
#endif
#ifndef BACKEND_FUNCTION
#error "lib/unit.h needs the parameter BACKEND_FUNCTION"
#endif

#include <string.h>

#include "lib/backend.h"
#include "lib/registers.h"

static inline int job_code(const job *task) {
    const uint64_t refusal = mask_select(mask_if_zero(task->status ^ STATUS_BAD_SECRET), -CURVELANE_INVALID_SECRET_KEY,
                                         -CURVELANE_INVALID_PUBLIC_KEY);
    return -(int)(refusal & ~mask_if_zero(task->status));
}

backend_function BACKEND_FUNCTION;

CLEARS_REGISTERS backend_result BACKEND_FUNCTION(const backend_request *request) {
    backend_result result = {CURVELANE_OK, 0};
    for (size_t done = 0; done < request->count;) {
        job jobs[JOBS_MAX];
        const size_t count = request->count - done < JOBS_MAX ? request->count - done : JOBS_MAX;
        for (size_t i = 0; i < count; i++) {
            jobs[i] = (job){.point_length = (uint8_t)request->peer_length};
            memcpy(jobs[i].secret, request->secrets + (done + i) * JOB_SECRET_BYTES, JOB_SECRET_BYTES);
            if (request->peer_length > 0) {
                memcpy(jobs[i].point, request->peers + (done + i) * request->peer_length, request->peer_length);
            }
        }

        if (request->peer_length > 0) {
            jobs_shared_secrets(jobs, count);
        } else {
            jobs_public_keys(jobs, count);
        }

        for (size_t i = 0; i < count; i++, done++) {
            memcpy(request->outputs + done * request->output_length, jobs[i].point, request->output_length);
            result.code = job_code(&jobs[i]);
            result.failures += 1 & ~mask_if_zero(jobs[i].status);
        }
    }
    clear_avx512_registers();
    return result;
}
