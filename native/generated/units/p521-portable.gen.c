/* P-521, portable: For a 64 x 64 -> 128-bit multiplier.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 1
#define HASH_BITS 512
#define WINDOW_BITS 5
#define BASE_PASSES 4
#define BACKEND_FUNCTION curvelane_private_p521_portable
#define LARGE_WINDOW_BITS 6
#define LARGE_TABLE_AFTER 512
#include "generated/kernels/p521_9x58.gen.h"
#include "field/products_single.h"
#include "field/invert_wide.h"
#include "generated/curves/p521.gen.h"
#include "group/jacobian_law.h"
#include "group/jacobian_double.h"
#include "group/large_table_rows.h"
#include "protocol/ecdh_sec1.h"
#include "lib/unit.h"
