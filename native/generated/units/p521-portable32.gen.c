/* P-521, portable32: For a 32 x 32 -> 64-bit multiplier.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 1
#define HASH_BITS 512
#define WINDOW_BITS 5
#define BASE_PASSES 4
#define BACKEND_FUNCTION curvelane_private_p521_portable32
#include "generated/kernels/p521_18x29.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/p521.gen.h"
#include "group/jacobian_law.h"
#include "group/jacobian_double.h"
#include "protocol/ecdh_sec1.h"
#include "lib/unit.h"
