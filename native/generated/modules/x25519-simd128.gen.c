/* X25519, simd128: The 4-way ladder of Hisil, Egrice and Yassi, on seven doubles.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define LADDER_BATCH 1
#define WINDOW_BITS 4
#define BASE_PASSES 2
#include "generated/kernels/p25519_9x29.gen.h"
#include "generated/kernels/p25519_quad_f7.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve25519.gen.h"
#include "group/ladder_four_doubles.h"
#include "group/twisted.h"
#include "protocol/xdh.h"
#include "../wasm/exchange.h"
