/* P-521, paper: Granger and Scott's own products, point formulas, projective table and inversion chain.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 1
#define HASH_BITS 512
#define WINDOW_BITS 5
#define BASE_PASSES 4
#define BACKEND_FUNCTION curvelane_private_p521_paper
#include "generated/kernels/p521_9x58.gen.h"
#include "field/products_single.h"
#include "study/invert_p521_chain.h"
#include "generated/curves/p521.gen.h"
#include "study/jacobian_general.h"
#include "protocol/ecdh_sec1.h"
#include "lib/unit.h"
