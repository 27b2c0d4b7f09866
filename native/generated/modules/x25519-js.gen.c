/* X25519, js: The same C code on floating-point limbs, translated to plain JavaScript.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define LADDER_BATCH 1
#define WINDOW_BITS 4
#define BASE_PASSES 2
#include "generated/kernels/p25519_doubles.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve25519.gen.h"
#include "group/ladder_serial.h"
#include "group/twisted.h"
#include "protocol/xdh.h"
#include "../wasm/exchange.h"
