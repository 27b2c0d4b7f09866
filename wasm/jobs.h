/* The exports of a key exchange, whose jobs lie at JOB_BUFFER. ts/internal/jobs.ts is the other side. */
#pragma once

#ifndef JOB_BUFFER
#error "wasm/jobs.h needs a module's buffer to include it"
#endif

#include "module.h"

WASM_EXPORT_CONSTANT(job_size, sizeof(job))
WASM_EXPORT_CONSTANT(point_at, offsetof(job, point))

_Static_assert(offsetof(job, secret) == 0 && offsetof(job, point_length) == sizeof(job) - 2 &&
                   offsetof(job, status) == sizeof(job) - 1 && JOBS_MAX == FE_INVERT_MANY_MAX,
               "TypeScript relies on these");

/* Each takes the number of jobs in the buffer, from 1 to JOBS_MAX. */

void WASM_EXPORT(public_keys)(size_t count) {
    jobs_public_keys(JOB_BUFFER, count);
}

void WASM_EXPORT(shared_secrets)(size_t count) {
    jobs_shared_secrets(JOB_BUFFER, count);
}

void WASM_EXPORT(scalar_mults)(size_t count) {
    jobs_scalar_mults(JOB_BUFFER, count);
}

void WASM_EXPORT(check_secrets)(size_t count) {
    jobs_check_secrets(JOB_BUFFER, count);
}
