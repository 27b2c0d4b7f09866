/* The module chain-grp.
 * Generated from native/manifest. Do not edit. */
#include "generated/kernels/grp.gen.h"
#include "../wasm/field/setup_grp.h"
#include "../wasm/field/chain.h"
