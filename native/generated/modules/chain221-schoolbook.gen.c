/* The module chain221-schoolbook.
 * Generated from native/manifest. Do not edit. */
#include "generated/kernels/p221_8x28_schoolbook.gen.h"
#include "field/products_single.h"
#include "../wasm/field/chain.h"
