/* E-521, fma: Bernstein's floating-point limbs on two lanes, each product split by a fused multiply-add.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define ENTRY_IS_AFFINE 1
#define WINDOW_BITS 5
#define BASE_PASSES 7
#define FE2_SHARE_PRODUCTS 0
#define JOBS_IN_STEP 2
#define LARGE_WINDOW_BITS 5
#define LARGE_TABLE_AFTER 256
#include "generated/kernels/p521_f11.gen.h"
#include "field/products_paired.h"
#include "field/invert_safegcd.h"
#include "generated/curves/e521.gen.h"
#include "group/edwards.h"
#include "group/edwards_both.h"
#include "group/large_table_rows.h"
#include "protocol/ecdh_edwards.h"
#include "../wasm/exchange.h"
