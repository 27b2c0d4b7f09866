/* E-521, avx2: The portable code, compiled to multiply with BMI2 and to scan its tables with AVX2.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 1
#define ENTRY_IS_AFFINE 1
#define WINDOW_BITS 5
#define BASE_PASSES 7
#define LARGE_WINDOW_BITS 5
#define LARGE_TABLE_AFTER 256
#define BACKEND_FUNCTION curvelane_private_e521_avx2
#include "generated/kernels/p521_9x58.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/e521.gen.h"
#include "group/edwards.h"
#include "protocol/ecdh_edwards.h"
#include "lib/unit.h"
