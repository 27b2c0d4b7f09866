/* The exports of ECDSA. A signature leaves out the y of its point, so several cannot share an equation in a batch. */
#pragma once

#include "protocol/ecdsa.h"

#include "signature.h"

WASM_EXPORT_SIGNATURES(ecdsa)
