/* Ed25519, js: The same C code on floating-point limbs, translated to plain JavaScript.
 * Generated from native/manifest. Do not edit. */
#define SUM_PARTS 8
#define SUM_BASE_WIDTH 7
#define SUM_TERMS_MAX 128
#define SUM_LONG_MAX 2048
#define HASH_BITS 512
#define WINDOW_BITS 4
#define BASE_PASSES 2
#include "generated/kernels/p25519_doubles.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/curve25519.gen.h"
#include "generated/kernels/curve25519_order.gen.h"
#include "group/twisted.h"
#include "protocol/eddsa.h"
#include "../wasm/eddsa.h"
