/* A chain of GRP multiplications. GRP_GENERAL_C chooses the reduction that serves any c. */
/* lint-flags: -DGRP_TABLE4_ROW=0 -DSIZE="512" */
#include "repunit.h"
#include "study/grp_kernels.h"

#ifdef GRP_GENERAL_C
#define NAME "GRP, general c"
#else
#define NAME "GRP, c of weight 2"
#endif

static uint64_t x[GRP_LIMBS], y[GRP_LIMBS];
static volatile uint64_t c = GRP_C;

static void prepare(void) {
    fill_bytes((uint8_t *)x, sizeof x, 1);
    fill_bytes((uint8_t *)y, sizeof y, 2);
    for (int i = 0; i < GRP_LIMBS; i++) {
        x[i] &= GRP_SPREAD;
        y[i] &= GRP_SPREAD;
    }
}

static NOINLINE void multiply(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    grp_mul(r, a, b, c);
}

CHAIN(multiply_chain, multiply(x, x, y), x, y)

ENTER_CONTENDERS({GROUP, NAME, multiply_chain, 1, .prepare = prepare})
