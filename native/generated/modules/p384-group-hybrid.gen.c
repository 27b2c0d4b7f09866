/* P-384, hybrid: Limbs of over 50 bits: integers give the low half of each column, and doubles the high half.
 * Generated from native/manifest. Do not edit. */
#define SUM_PARTS 8
#define SUM_BASE_WIDTH 7
#define SUM_TERMS_MAX 128
#define SUM_LONG_MAX 2048
#define HASH_BITS 384
#define WINDOW_BITS 5
#define BASE_PASSES 4
#include "generated/kernels/p384_hybrid.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/p384.gen.h"
#include "generated/kernels/p384_order.gen.h"
#include "group/jacobian_law.h"
#include "group/jacobian_double.h"
#include "protocol/sec1_group.h"
#include "../wasm/elements.h"
