/* The exports of a curve's key exchange. */
#pragma once

#ifndef HAS_JOBS
#error "wasm/exchange.h needs a key exchange first"
#endif

#include "buffer.h"

#define JOB_BUFFER buffer.jobs
#include "jobs.h"
