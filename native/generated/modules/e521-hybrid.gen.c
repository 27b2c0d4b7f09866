/* E-521, hybrid: Limbs of over 50 bits: integers give the low half of each column, and doubles the high half.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define ENTRY_IS_AFFINE 1
#define WINDOW_BITS 5
#define BASE_PASSES 7
#define LARGE_WINDOW_BITS 5
#define LARGE_TABLE_AFTER 256
#include "generated/kernels/p521_10x52_hybrid.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/e521.gen.h"
#include "group/edwards.h"
#include "group/large_table_rows.h"
#include "protocol/ecdh_edwards.h"
#include "../wasm/exchange.h"
