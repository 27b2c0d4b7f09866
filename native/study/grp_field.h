/* field/runtime.h on the kernels of study/grp_kernels.h, whose parameters are defined first.
 *
 * Those kernels take sums of two as both factors. So additions are lazy, and a ladder step is atomic in the sense of
 * Granger and Moss's section 9.2: it has no reduction but those of its multiplications. */
#pragma once

#include "study/grp_kernels.h"

#define FE_MAX_BITS ((GRP_LIMBS - 1) * GRP_K + 1)
#define FE_MAX_LIMBS GRP_LIMBS
#define FE_LIMB uint64_t

typedef struct {
    uint64_t t;
    uint64_t c;
} kernel_parameters;

#include "field/grp_convert.h"

static NOINLINE void limbs_mul(uint64_t *r, const uint64_t *x, const uint64_t *y) {
    grp_mul(r, x, y, field.kernel.c);
}

static inline void limbs_mul2(uint64_t *r0, const uint64_t *x0, const uint64_t *y0, uint64_t *r1, const uint64_t *x1,
                              const uint64_t *y1) {
    limbs_mul(r0, x0, y0);
    limbs_mul(r1, x1, y1);
}

/* Only comparisons need it, so it is not worth a short reduction of its own. */
static inline void limbs_carry(uint64_t *r) {
    limbs_mul(r, r, field.power_of_r[1].limb);
}

/* Chooses t = 2^GRP_L * c, before any other call. Returns false unless t has exactly GRP_K bits and c is the one that
 * the kernels were compiled for, if any. The caller vouches that p is prime. */
static inline bool grp_setup(uint64_t c) {
#ifdef GRP_C_SHIFT
    if (c != grp_wrap(1, c)) {
        return false;
    }
#endif
    if (c >> (GRP_K - GRP_L - 1) != 1) {
        return false;
    }
    field.limbs = GRP_LIMBS;
    field.product_limit = 4;
    field.kernel = (kernel_parameters){.t = c << GRP_L, .c = c};
    grp_setup_prime(GRP_Q * GRP_L);
    return true;
}

/* Section 9.2's randomised representation: adds `multiple` * p, for a random multiple below t - 1. The next product
 * starts from differences of limbs, so the mask covers an element in memory and not the multiplier's inputs. */
static inline void grp_randomize(fe *r, uint64_t multiple) {
    for (int i = 0; i < field.limbs; i++) {
        r->limb[i] += multiple;
    }
}
