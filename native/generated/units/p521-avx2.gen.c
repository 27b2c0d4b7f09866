/* P-521, avx2: Two products at a time, each on two lanes.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 1
#define HASH_BITS 512
#define WINDOW_BITS 5
#define BASE_PASSES 8
#define BACKEND_FUNCTION curvelane_private_p521_avx2
#define LARGE_WINDOW_BITS 6
#define LARGE_TABLE_AFTER 512
#include "x86/u64x4.h"
#include "generated/kernels/p521_9x58.gen.h"
#include "generated/kernels/p521_duo.gen.h"
#include "field/products_single.h"
#include "field/invert_wide.h"
#include "generated/curves/p521.gen.h"
#include "group/jacobian_duo.h"
#include "group/large_table_rows.h"
#include "protocol/ecdh_sec1.h"
#include "lib/unit.h"
