/* The module f25519-fma.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define FE2_SHARE_PRODUCTS 0
#include "generated/kernels/p25519_f6.gen.h"
#include "field/products_paired.h"
#include "field/invert_safegcd.h"
#include "../wasm/field/arithmetic.h"
#include "../wasm/field/formula.h"
#include "../wasm/field/polynomials.h"
#include "../wasm/field/curve.h"
