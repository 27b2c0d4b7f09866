/* The products of field/montgomery.h, for kernels that make one at a time. */
#pragma once

#include "field/montgomery.h"

#if MONTGOMERY_LANES != 1
#error "field/montgomery_single.h needs kernels for one lane"
#endif

/* Six limbs hold the primes of about 256 bits. */
static NOINLINE void limbs_mul(double *r, const double *x, const double *y) {
    if (field.limbs == 6) {
        montgomery_rows(r, x, y, MONTGOMERY_MODULUS, 6);
    } else {
        montgomery_rows(r, x, y, MONTGOMERY_MODULUS, field.limbs);
    }
}

static inline void limbs_mul2(double *r0, const double *x0, const double *y0, double *r1, const double *x1,
                              const double *y1) {
    limbs_mul(r0, x0, y0);
    limbs_mul(r1, x1, y1);
}
