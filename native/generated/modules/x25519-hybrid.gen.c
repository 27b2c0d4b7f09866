/* X25519, hybrid: Limbs of over 50 bits: integers give the low half of each column, and doubles the high half.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define LADDER_BATCH 1
#define WINDOW_BITS 4
#define BASE_PASSES 0
#define LARGE_WINDOW_BITS 5
#define LARGE_TABLE_AFTER 16
#include "generated/kernels/p25519_5x51_hybrid.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve25519.gen.h"
#include "group/ladder_serial.h"
#include "group/twisted.h"
#include "group/large_table_twisted.h"
#include "protocol/xdh.h"
#include "../wasm/exchange.h"
