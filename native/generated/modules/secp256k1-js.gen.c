/* secp256k1, js: The same C code on floating-point limbs, translated to plain JavaScript.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 16
#define SUM_TERMS_MAX 128
#define SUM_PARTS 8
#define SUM_BASE_WIDTH 7
#define SUM_LONG_MAX 2048
#define HASH_BITS 256
#define WINDOW_BITS 5
#define BASE_PASSES 3
#include "generated/kernels/secp256k1_doubles.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/secp256k1.gen.h"
#include "generated/kernels/secp256k1_order.gen.h"
#include "group/jacobian_law.h"
#include "group/jacobian_double_zero.h"
#include "protocol/ecdh_sec1.h"
#include "protocol/ecdsa.h"
#include "protocol/bip340.h"
#include "../wasm/exchange.h"
#include "../wasm/sec1_keys.h"
#include "../wasm/ecdsa.h"
#include "../wasm/bip340.h"
