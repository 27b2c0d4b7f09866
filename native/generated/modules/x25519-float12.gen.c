/* X25519, float12: Bernstein's floating-point method on twelve limbs and two lanes, with no fusing.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define LADDER_BATCH 2
#define WINDOW_BITS 4
#define BASE_PASSES 2
#define FE2_SHARE_PRODUCTS 1
#define INLINE_FORMULAS 0
#include "generated/kernels/p25519_f12.gen.h"
#include "field/products_paired.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve25519.gen.h"
#include "group/ladder_pair.h"
#include "group/ladder_batch_pair.h"
#include "group/twisted_pair.h"
#include "protocol/xdh.h"
#include "../wasm/exchange.h"
