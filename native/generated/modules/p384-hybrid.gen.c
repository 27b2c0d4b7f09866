/* P-384, hybrid: Limbs of over 50 bits: integers give the low half of each column, and doubles the high half.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define SUM_TERMS_MAX 1
#define SUM_PARTS 8
#define SUM_BASE_WIDTH 7
#define HASH_BITS 384
#define WINDOW_BITS 5
#define BASE_PASSES 4
#define LARGE_WINDOW_BITS 6
#define LARGE_TABLE_AFTER 128
#include "generated/kernels/p384_hybrid.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/p384.gen.h"
#include "generated/kernels/p384_order.gen.h"
#include "group/jacobian_law.h"
#include "group/jacobian_double.h"
#include "group/large_table_rows.h"
#include "protocol/ecdh_sec1.h"
#include "protocol/ecdsa.h"
#include "../wasm/exchange.h"
#include "../wasm/sec1_keys.h"
#include "../wasm/ecdsa.h"
