/* X25519, fma: Bernstein's floating-point limbs on two lanes, each product split by a fused multiply-add.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define LADDER_BATCH 2
#define WINDOW_BITS 4
#define BASE_PASSES 0
#define FE2_SHARE_PRODUCTS 1
#define INLINE_FORMULAS 0
#define LARGE_WINDOW_BITS 5
#define LARGE_TABLE_AFTER 16
#include "generated/kernels/p25519_f6.gen.h"
#include "field/products_paired.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve25519.gen.h"
#include "group/ladder_pair.h"
#include "group/ladder_batch_pair.h"
#include "group/twisted_pair.h"
#include "group/large_table_twisted_pair.h"
#include "protocol/xdh.h"
#include "../wasm/exchange.h"
