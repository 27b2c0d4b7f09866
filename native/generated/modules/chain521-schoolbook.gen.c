/* The module chain521-schoolbook.
 * Generated from native/manifest. Do not edit. */
#include "generated/kernels/p521_18x29_schoolbook.gen.h"
#include "field/products_single.h"
#include "../wasm/field/chain.h"
