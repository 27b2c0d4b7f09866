/* The doubling of group/edwards.h, on two points. One point's three products leave a lane idle; those of two do not. */
#pragma once

#ifndef HAS_UNTWISTED_FORMULAS
#error "group/edwards_both.h needs the formulas of group/edwards.h first"
#endif
#if !defined(JOBS_IN_STEP) || JOBS_IN_STEP != 2
#error "group/edwards_both.h needs the parameter JOBS_IN_STEP to be 2"
#endif

#define HAS_DOUBLE_BOTH 1

_Static_assert(CURVE_EDWARDS_A == 1, "this doubling is for a = 1");

/* Each of the two points becomes 2^count times itself, ready for an addition. It takes every point. */
static NOINLINE void points_double_both(point r[2], int count) {
    fe e[2], f[2], g[2], h[2];
    for (int step = 0; step < count; step++) {
        for (int i = 0; i < 2; i++) {
            edwards_begin_double(&e[i], &f[i], &g[i], &h[i], &r[i]);
        }
        fe_mul2(&r[0].x, &e[0], &f[0], &r[0].y, &g[0], &h[0]);
        fe_mul2(&r[0].z, &f[0], &g[0], &r[1].z, &f[1], &g[1]);
        fe_mul2(&r[1].x, &e[1], &f[1], &r[1].y, &g[1], &h[1]);
    }
    fe_mul2(&r[0].t, &e[0], &h[0], &r[1].t, &e[1], &h[1]);
}
