/* Ends the unit of a key-exchange module. */
#pragma once

#ifndef HAS_JOBS
#error "wasm/exchange.h needs a key exchange first"
#endif

#include "module.h"

static job buffer[JOBS_MAX];

WASM_EXPORT_BUFFER(buffer)

#define JOB_BUFFER buffer
#include "jobs.h"
