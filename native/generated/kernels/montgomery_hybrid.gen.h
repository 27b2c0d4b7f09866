/* Montgomery products by integers and doubles together.
 * Generated from native/gen/runtime/unfused.ts by `npm run generate`. Do not edit. */
#pragma once

#include "generated/kernels/montgomery_limbs.gen.h"

#define MONTGOMERY_LANES 1

/* r = x * y / R.
 * Checked for every prime at magnitude 4, on 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 18, 23 limbs. */
static ALWAYS_INLINE void montgomery_rows(
        double *r, const double *x, const double *y, const double *p, const double *factor, int n) {
    uint64_t total[MONTGOMERY_MAX_LIMBS];
    uint64_t y_exact[MONTGOMERY_MAX_LIMBS];
    uint64_t p_exact[MONTGOMERY_MAX_LIMBS];
    uint64_t carried[1];
    const double factor_0 = factor[0];
    const uint64_t factor_exact = double_bits(factor_0 + 0x3p51) - UINT64_C(0x4338000000000000);
    UNROLLED_IF_FIXED for (int j = 0; j < n; j++) {
        total[j] = 0;
        const double y_j = y[j];
        y_exact[j] = double_bits(y_j + 0x3p51) - UINT64_C(0x4338000000000000);
        const double p_j = p[j];
        p_exact[j] = double_bits(p_j + 0x3p51) - UINT64_C(0x4338000000000000);
    }
    for (int i = 0; i < n; i++) {
        const double x_i = x[i];
        const uint64_t x_exact = double_bits(x_i + 0x3p51) - UINT64_C(0x4338000000000000);
        const uint64_t total_0 = total[0];
        const uint64_t y_exact_0 = y_exact[0];
        const uint64_t lowest = total_0 + x_exact * y_exact_0;
        const uint64_t m = ((lowest * factor_exact + UINT64_C(0x100000000000)) & LOW_BITS(45)) - UINT64_C(0x100000000000);
        const double m_rough = double_from_bits(m + UINT64_C(0x4338000000000000)) - 0x3p51;
        const uint64_t p_exact_0 = p_exact[0];
        const uint64_t cleared = lowest + m * p_exact_0;
        const double y_0 = y[0];
        const double p_0 = p[0];
        const uint64_t high = double_bits(x_i * y_0 + m_rough * p_0 + 0x3p96) - UINT64_C(0x4608000000000000);
        carried[0] = sar64(cleared - high * UINT64_C(0x200000000000), 45) + high;
        UNROLLED_IF_FIXED for (int j = 1; j < n; j++) {
            const double y_j_2 = y[j];
            const double p_j_2 = p[j];
            const uint64_t high_2 = double_bits(x_i * y_j_2 + m_rough * p_j_2 + 0x3p96) - UINT64_C(0x4608000000000000);
            const uint64_t y_exact_j = y_exact[j];
            const uint64_t p_exact_j = p_exact[j];
            const uint64_t rest = x_exact * y_exact_j + m * p_exact_j - high_2 * UINT64_C(0x200000000000);
            const uint64_t total_j = total[j];
            const uint64_t carried_0 = carried[0];
            total[j - 1] = total_j + rest + carried_0;
            carried[0] = high_2;
        }
        const uint64_t carried_0_2 = carried[0];
        total[n - 1] = carried_0_2;
    }
    carried[0] = 0;
    UNROLLED_IF_FIXED for (int j = 0; j < n - 1; j++) {
        const uint64_t total_j_2 = total[j];
        const uint64_t raised = total_j_2 + UINT64_C(0x100000000000);
        const uint64_t carried_0_3 = carried[0];
        r[j] = double_from_bits((raised & LOW_BITS(45)) - UINT64_C(0x100000000000) + carried_0_3 + UINT64_C(0x4338000000000000)) - 0x3p51;
        carried[0] = sar64(raised, 45);
    }
    const uint64_t total_at = total[n - 1];
    const uint64_t carried_0_4 = carried[0];
    r[n - 1] = double_from_bits(total_at + carried_0_4 + UINT64_C(0x4338000000000000)) - 0x3p51;
}
