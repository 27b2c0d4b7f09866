/* Ed25519, fma: Bernstein's floating-point limbs on two lanes, each product split by a fused multiply-add.
 * Generated from native/manifest. Do not edit. */
#define SUM_PARTS 8
#define SUM_BASE_WIDTH 7
#define SUM_TERMS_MAX 128
#define SUM_LONG_MAX 2048
#define HASH_BITS 512
#define WINDOW_BITS 4
#define BASE_PASSES 2
#define FE2_SHARE_PRODUCTS 1
#define INLINE_FORMULAS 1
#define LARGE_WINDOW_BITS 5
#define LARGE_TABLE_AFTER 128
#include "generated/kernels/p25519_f6.gen.h"
#include "field/products_paired.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve25519.gen.h"
#include "generated/kernels/curve25519_order.gen.h"
#include "group/twisted_pair.h"
#include "group/large_table_twisted_pair.h"
#include "protocol/ristretto255.h"
#include "../wasm/elements.h"
