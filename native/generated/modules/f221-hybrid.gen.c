/* The module f221-hybrid.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#include "generated/kernels/p221_f6_hybrid.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "../wasm/field/arithmetic.h"
#include "../wasm/field/formula.h"
#include "../wasm/field/polynomials.h"
#include "../wasm/field/curve.h"
