/* How a Montgomery ladder reads its scalar.
 *
 * A ladder need not swap its two points. Their sum is the same in either order, so it is enough to choose which of them
 * to double: the sum of the step before if this bit differs from the last, and else that step's double. */
#pragma once

#include "base/bytes.h"

/* Whether step `index` doubles the last sum. At index -1, whether the last sum is the result. The scalar is
 * little-endian, and its low `bits` bits are read. */
static ALWAYS_INLINE mask_t ladder_takes_sum(const uint8_t *scalar, int index, int bits) {
    const uint32_t bit = index >= 0 ? bytes_bit(scalar, (size_t)index) : 0;
    const uint32_t bit_above = index + 1 < bits ? bytes_bit(scalar, (size_t)index + 1) : 0;
    return mask_if_odd(bit ^ bit_above);
}
