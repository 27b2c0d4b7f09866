/* X448, wide: Integer limbs of over 50 bits, on 64 x 64 -> 128-bit products (wide arithmetic).
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define LADDER_BATCH 1
#define ENTRY_IS_AFFINE 1
#define WINDOW_BITS 5
#define BASE_PASSES 6
#include "generated/kernels/p448_wide.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve448.gen.h"
#include "group/ladder_serial.h"
#include "group/edwards.h"
#include "protocol/xdh.h"
#include "../wasm/exchange.h"
