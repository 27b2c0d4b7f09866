/* P-521 with four products at a time, on 52-bit multiply-adds. */
/* lint-flags: -mavx512ifma -mavx512vl */
#define BACKEND_FUNCTION curvelane_private_p521_ifma
#define JOBS_MAX 1
#include "x86/ifma.h"
#include "portable/p521_9x58.gen.h"
#include "x86/p521_quad_ifma.gen.h"
#include "field/products.h"
#include "field/invert_safegcd.h"
#include "x86/weierstrass_quad.h"
#include "curve/p521.h"
#include "lib/unit.h"

static const uint32_t *weierstrass_b(void) {
    return CURVE_B;
}
