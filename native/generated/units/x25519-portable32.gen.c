/* X25519, portable32: For a 32 x 32 -> 64-bit multiplier.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define LADDER_BATCH 1
#define WINDOW_BITS 4
#define BASE_PASSES 2
#define LARGE_WINDOW_BITS 5
#define LARGE_TABLE_AFTER 16
#define BACKEND_FUNCTION curvelane_private_x25519_portable32
#include "generated/kernels/p25519_9x29.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve25519.gen.h"
#include "group/ladder_serial.h"
#include "group/twisted.h"
#include "protocol/xdh.h"
#include "lib/unit.h"
