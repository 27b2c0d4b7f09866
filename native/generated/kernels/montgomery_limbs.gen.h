/* Any odd prime in doubles of 45 bits: the sizes, and the carry.
 * Generated from native/gen/runtime/montgomery.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"
#include "base/shapes.h"

#define MONTGOMERY_LIMB_BITS 45
#define MONTGOMERY_HEADROOM_BITS 5
#define MONTGOMERY_SPARE_BITS 8
#define MONTGOMERY_FACTOR_LIMIT 4
#define MONTGOMERY_MAGNITUDE_LIMIT 8
#define MONTGOMERY_MAX_LIMBS 23
#define MONTGOMERY_SIZES {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 18, 23}

/* Brings r to magnitude 1.
 * Checked for every prime at magnitude 8, on 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 18, 23 limbs. */
static ALWAYS_INLINE void montgomery_carry(
        double *r, const double *wrap, int n) {
    const double r_at = r[n - 1];
    const double over = r_at + 0x3p91 - 0x3p91;
    const double times = over * 0x1p-40;
    double carried[1];
    carried[0] = 0x0p0;
    UNROLLED_IF_FIXED for (int j = 0; j < n - 1; j++) {
        const double r_j = r[j];
        const double wrap_j = wrap[j];
        const double sum = r_j + times * wrap_j;
        const double over_2 = sum + 0x3p96 - 0x3p96;
        const double carried_0 = carried[0];
        r[j] = sum - over_2 + carried_0;
        carried[0] = over_2 * 0x1p-45;
    }
    const double wrap_at = wrap[n - 1];
    const double carried_0_2 = carried[0];
    r[n - 1] = r_at - over + times * wrap_at + carried_0_2;
}
