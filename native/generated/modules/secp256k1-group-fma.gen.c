/* secp256k1, fma: Bernstein's floating-point limbs on two lanes, each product split by a fused multiply-add.
 * Generated from native/manifest. Do not edit. */
#define SUM_PARTS 8
#define SUM_BASE_WIDTH 7
#define SUM_TERMS_MAX 128
#define SUM_LONG_MAX 2048
#define HASH_BITS 256
#define WINDOW_BITS 5
#define BASE_PASSES 3
#define FE2_SHARE_PRODUCTS 0
#define LARGE_WINDOW_BITS 6
#define LARGE_TABLE_AFTER 128
#include "generated/kernels/secp256k1_f6.gen.h"
#include "field/products_paired.h"
#include "field/invert_safegcd.h"
#include "generated/curves/secp256k1.gen.h"
#include "generated/kernels/secp256k1_order.gen.h"
#include "group/jacobian_law.h"
#include "group/jacobian_double_zero.h"
#include "group/large_table_rows.h"
#include "protocol/sec1_group.h"
#include "../wasm/elements.h"
