/* The module field-grp.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#include "generated/kernels/grp.gen.h"
#include "../wasm/field/setup_grp.h"
#include "../wasm/field/arithmetic.h"
#include "../wasm/field/formula.h"
#include "../wasm/field/polynomials.h"
#include "../wasm/field/curve.h"
