/* X448, hybrid: Limbs of over 50 bits: integers give the low half of each column, and doubles the high half.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define LADDER_BATCH 1
#define ENTRY_IS_AFFINE 1
#define WINDOW_BITS 5
#define BASE_PASSES 6
#include "generated/kernels/p448_hybrid.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve448.gen.h"
#include "group/ladder_serial.h"
#include "group/edwards.h"
#include "protocol/xdh.h"
#include "../wasm/exchange.h"
