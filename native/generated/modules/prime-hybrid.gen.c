/* The module prime-hybrid.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#include "generated/kernels/montgomery_hybrid.gen.h"
#include "field/montgomery_single.h"
#include "../wasm/field/setup_montgomery.h"
#include "../wasm/field/arithmetic.h"
#include "../wasm/field/formula.h"
#include "../wasm/field/polynomials.h"
#include "../wasm/field/curve.h"
