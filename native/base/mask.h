/* Constant-time masks. They are made here and nowhere else.
 *
 * A compiler that can tell that a value is all zeros or all ones may turn the code that uses it into a branch, or into
 * a load from a chosen address. So every mask has a volatile load mixed in, which clang, Binaryen and the engine must
 * all treat as unknown. An empty asm statement would stop only the first. */
#pragma once

#include "base/arith.h"

/* All zeros for false, all ones for true. */
typedef uint64_t mask_t;

#define MASK_TRUE (~(mask_t)0)

/* A zero that no optimiser knows to be zero. */
static ALWAYS_INLINE uint64_t opaque_zero(void) {
    static const volatile uint64_t zero = 0;
    return zero;
}

/* A hot loop takes opaque_zero() once and passes it to these two. */
static ALWAYS_INLINE mask_t mask_if_odd_with(uint64_t a, uint64_t zero) {
    return 0 - (a & (zero + 1));
}

static ALWAYS_INLINE mask_t mask_if_negative_with(uint64_t a, uint64_t zero) {
    return sar64(a, 63) ^ zero;
}

static ALWAYS_INLINE mask_t mask_if_odd(uint64_t a) {
    return mask_if_odd_with(a, opaque_zero());
}

/* a is read as a signed number. */
static ALWAYS_INLINE mask_t mask_if_negative(uint64_t a) {
    return 0 - ((a >> 63) ^ opaque_zero());
}

static ALWAYS_INLINE mask_t mask_if_zero(uint32_t a) {
    return mask_if_negative(((uint64_t)a ^ opaque_zero()) - 1);
}

static ALWAYS_INLINE uint64_t mask_select(mask_t mask, uint64_t if_true, uint64_t if_false) {
    return if_false ^ (mask & (if_true ^ if_false));
}

/* Makes a mask public, so that a branch may take it. Each use says why that tells nothing of a secret. A taint test
 * defines MARK_PUBLIC to be told. */
static ALWAYS_INLINE bool declassify(mask_t mask) {
#ifdef MARK_PUBLIC
    MARK_PUBLIC(&mask, sizeof mask);
#endif
    return (uint32_t)mask != 0;
}
