/* Key exchange on a Montgomery curve over the module's field. */
#pragma once

#include "buffer.h"
#include "protocol/xdh_any.h"

/* The right half holds the bytes of (A - 2) / 4, and then of the base point's u. */
void WASM_EXPORT(set_curve)(uint32_t cofactor, size_t scalar_bits) {
    fe_from_bytes(&curve.a24, buffer.right);
    bytes_copy(curve.base, &buffer.right[fe_bytes()], fe_bytes());
    curve.cofactor = cofactor;
    curve.scalar_bits = scalar_bits;
}

_Static_assert(JOBS_MAX * sizeof(job) <= sizeof buffer, "the jobs of one call must fit");

#define JOB_BUFFER ((job *)&buffer)
#include "../jobs.h"
