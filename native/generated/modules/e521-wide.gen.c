/* E-521, wide: Integer limbs of over 50 bits, on 64 x 64 -> 128-bit products (wide arithmetic).
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define ENTRY_IS_AFFINE 1
#define WINDOW_BITS 5
#define BASE_PASSES 7
#include "generated/kernels/p521_9x58.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/e521.gen.h"
#include "group/edwards.h"
#include "protocol/ecdh_edwards.h"
#include "../wasm/exchange.h"
