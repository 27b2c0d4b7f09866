/* E-521, paper: Granger and Scott's own products, point formulas, projective table and inversion chain.
 * Generated from native/manifest. Do not edit. */
#define JOBS_MAX 1
#define ENTRY_IS_AFFINE 0
#define WINDOW_BITS 4
#define BASE_PASSES 9
#define BACKEND_FUNCTION curvelane_private_e521_paper
#include "generated/kernels/p521_9x58.gen.h"
#include "field/products_single.h"
#include "study/invert_p521_chain.h"
#include "generated/curves/e521.gen.h"
#include "group/edwards.h"
#include "protocol/ecdh_edwards.h"
#include "lib/unit.h"
