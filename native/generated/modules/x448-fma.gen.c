/* X448, fma: Bernstein's floating-point limbs on two lanes, each product split by a fused multiply-add.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define LADDER_BATCH 1
#define ENTRY_IS_AFFINE 1
#define WINDOW_BITS 5
#define BASE_PASSES 6
#define FE2_SHARE_PRODUCTS 1
#include "generated/kernels/p448_f10.gen.h"
#include "field/products_paired.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve448.gen.h"
#include "group/ladder_pair.h"
#include "group/edwards.h"
#include "protocol/xdh.h"
#include "../wasm/exchange.h"
