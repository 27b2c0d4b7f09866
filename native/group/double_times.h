/* point_double_times, for formulas that gain nothing from a run of doublings. */
#pragma once

#include "group/formulas.h"

static inline void point_double_times(point *r, int count) {
    for (int i = count; i > 0; i--) {
        point_double(r, i == 1 ? THEN_ADD : THEN_ANYTHING_ELSE);
    }
}
