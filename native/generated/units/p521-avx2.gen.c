/* P-521, avx2: The portable code, compiled to multiply with BMI2 and to scan its tables with AVX2.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 1
#define WINDOW_BITS 5
#define BASE_PASSES 4
#define LARGE_WINDOW_BITS 6
#define LARGE_TABLE_AFTER 256
#define BACKEND_FUNCTION curvelane_private_p521_avx2
#include "generated/kernels/p521_9x58.gen.h"
#include "field/products_single.h"
#include "field/invert_safegcd.h"
#include "generated/curves/p521.gen.h"
#include "group/jacobian_chain.h"
#include "protocol/ecdh_sec1.h"
#include "lib/unit.h"
