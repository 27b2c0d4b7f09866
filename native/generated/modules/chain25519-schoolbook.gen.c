/* The module chain25519-schoolbook.
 * Generated from native/manifest. Do not edit. */
#include "generated/kernels/p25519_9x29_schoolbook.gen.h"
#include "field/products_single.h"
#include "../wasm/field/chain.h"
