/* E-521, js: The same C code on floating-point limbs, translated to plain JavaScript.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define ENTRY_IS_AFFINE 1
#define WINDOW_BITS 5
#define BASE_PASSES 7
#include "generated/kernels/p521_doubles.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/e521.gen.h"
#include "group/edwards.h"
#include "protocol/ecdh_edwards.h"
#include "../wasm/exchange.h"
