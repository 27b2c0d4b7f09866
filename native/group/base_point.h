/* The curve's base point. */
#pragma once

#ifndef HAS_POINT_FORMULAS
#error "group/base_point.h needs point formulas first"
#endif

static inline void base_point(fe *x, fe *y) {
    fe_from_words(x, CURVE_BASE_X);
    fe_from_words(y, CURVE_BASE_Y);
}
