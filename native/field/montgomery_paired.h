/* The products of field/montgomery.h, for kernels that make two at a time. */
#pragma once

#include "field/montgomery.h"

#if MONTGOMERY_LANES != 2
#error "field/montgomery_paired.h needs kernels for two lanes"
#endif

static ALWAYS_INLINE void montgomery_pack(f64x2 *r, const double *first, const double *second, int n) {
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        r[i] = (f64x2)wasm_v128_load64_lane(&second[i], wasm_v128_load64_zero(&first[i]), 1);
    }
}

static ALWAYS_INLINE void montgomery_unpack(double *first, double *second, const f64x2 *a, int n) {
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        wasm_v128_store64_lane(&first[i], (v128_t)a[i], 0);
        wasm_v128_store64_lane(&second[i], (v128_t)a[i], 1);
    }
}

/* Defines a function like limbs_mul2 for n limbs. `kernel` reads the pairs x and y, and writes x. */
#define MONTGOMERY_PAIRED(name, n, kernel)                                                                             \
    static NOINLINE void name(double *r0, const double *x0, const double *y0, double *r1, const double *x1,            \
                              const double *y1) {                                                                      \
        f64x2 x[FE_MAX_LIMBS];                                                                                         \
        f64x2 y[FE_MAX_LIMBS];                                                                                         \
        const int limbs = (n);                                                                                         \
        montgomery_pack(x, x0, x1, limbs);                                                                             \
        montgomery_pack(y, y0, y1, limbs);                                                                             \
        fusing_probe();                                                                                                \
        (kernel);                                                                                                      \
        montgomery_unpack(r0, r1, x, limbs);                                                                           \
    }

MONTGOMERY_PAIRED(paired_mul2, 2, montgomery_mul2(x, x, y, MONTGOMERY_MODULUS, MONTGOMERY_FOLDS(2)))
MONTGOMERY_PAIRED(paired_mul6, 6, montgomery_mul6(x, x, y, MONTGOMERY_MODULUS, MONTGOMERY_FOLDS(6)))
MONTGOMERY_PAIRED(paired_sqr6, 6, montgomery_sqr6(x, x, MONTGOMERY_MODULUS, MONTGOMERY_FOLDS(6)))
MONTGOMERY_PAIRED(paired_mul9, 9, montgomery_mul9(x, x, y, MONTGOMERY_MODULUS, MONTGOMERY_FOLDS(9)))
MONTGOMERY_PAIRED(paired_rows, field.limbs, montgomery_rows(x, x, y, MONTGOMERY_MODULUS, limbs))

static NOINLINE void limbs_mul2(double *r0, const double *x0, const double *y0, double *r1, const double *x1,
                                const double *y1) {
    if (field.limbs == 6 && x0 == y0 && x1 == y1) {
        paired_sqr6(r0, x0, y0, r1, x1, y1);
    } else if (field.limbs == 6) {
        paired_mul6(r0, x0, y0, r1, x1, y1);
    } else if (field.limbs == 9) {
        paired_mul9(r0, x0, y0, r1, x1, y1);
    } else if (field.limbs == 2) {
        paired_mul2(r0, x0, y0, r1, x1, y1);
    } else {
        paired_rows(r0, x0, y0, r1, x1, y1);
    }
}

static inline void limbs_mul(double *r, const double *x, const double *y) {
    limbs_mul2(r, x, y, r, x, y);
}
