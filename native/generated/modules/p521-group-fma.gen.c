/* P-521, fma: Bernstein's floating-point limbs on two lanes, each product split by a fused multiply-add.
 * Generated from native/manifest. Do not edit. */
#define SUM_PARTS 8
#define SUM_BASE_WIDTH 7
#define SUM_TERMS_MAX 128
#define SUM_LONG_MAX 2048
#define HASH_BITS 512
#define WINDOW_BITS 5
#define BASE_PASSES 8
#define FE2_SHARE_PRODUCTS 0
#define LARGE_WINDOW_BITS 6
#define LARGE_TABLE_AFTER 256
#include "generated/kernels/p521_f11.gen.h"
#include "field/products_paired.h"
#include "field/invert_safegcd.h"
#include "generated/curves/p521.gen.h"
#include "generated/kernels/p521_order.gen.h"
#include "group/jacobian_law.h"
#include "group/jacobian_double.h"
#include "group/large_table_rows.h"
#include "protocol/sec1_group.h"
#include "../wasm/elements.h"
