/* The module chain-montgomery.
 * Generated from native/manifest. Do not edit. */
#include "../wasm/field/setup_montgomery_28.h"
#include "../wasm/field/chain.h"
