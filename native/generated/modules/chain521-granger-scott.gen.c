/* The module chain521-granger-scott.
 * Generated from native/manifest. Do not edit. */
#include "generated/kernels/p521_18x29.gen.h"
#include "field/products_single.h"
#include "../wasm/field/chain.h"
