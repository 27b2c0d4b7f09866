/* The module chain25519-granger-scott.
 * Generated from native/manifest. Do not edit. */
#include "generated/kernels/p25519_9x29.gen.h"
#include "field/products_single.h"
#include "../wasm/field/chain.h"
