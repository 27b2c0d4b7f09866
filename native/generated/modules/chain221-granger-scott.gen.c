/* The module chain221-granger-scott.
 * Generated from native/manifest. Do not edit. */
#include "generated/kernels/p221_8x28.gen.h"
#include "field/products_single.h"
#include "../wasm/field/chain.h"
