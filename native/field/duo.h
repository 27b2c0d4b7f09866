/* Two field elements in four unsigned lanes. Each takes two neighbouring lanes, for its even and its odd limbs, so a
 * formula whose products fall into pairs keeps every lane busy.
 *
 * Products take the carried type, `duo`, and give `duo_loose`, in which sums are made and limbs may be negative. One
 * carry then serves a product and the sums that follow it. A loose pair has magnitude m if no limb exceeds m times the
 * bound of a product's, and a carry takes up to DUO_LOOSE_LIMIT. The checked build enforces that.
 *
 * Every function runs in constant time in its elements and masks. A result may alias any operand. */
#pragma once

#ifndef DUO_LIMBS
#error "field/duo.h needs kernels for two elements first"
#endif

#include "field/field.h"
#include "x86/u64x4.h"

#define DUO_VECTORS (DUO_LIMBS / 2)

typedef struct {
    u64x4 vector[DUO_VECTORS];
} duo;

typedef struct {
    u64x4 vector[DUO_VECTORS];
    CHECKED_ONLY(int64_t magnitude;)
} duo_loose;

#define DUO_SET_MAGNITUDE(r, value) CHECKED_ONLY((r)->magnitude = (value); CHECK((r)->magnitude <= DUO_LOOSE_LIMIT))
#define DUO_SET_LARGER_MAGNITUDE(r, a, b)                                                                              \
    DUO_SET_MAGNITUDE(r, (a)->magnitude > (b)->magnitude ? (a)->magnitude : (b)->magnitude)

/* r = two elements out of four: 0 and 1 are a's, and 2 and 3 are b's. */
#define DUO_PICK(r, a, b, first, second)                                                                               \
    UNROLLED for (int i_ = 0; i_ < DUO_VECTORS; i_++) {                                                                \
        (r)->vector[i_] = __builtin_shufflevector((a)->vector[i_], (b)->vector[i_], 2 * (first), 2 * (first) + 1,      \
                                                  2 * (second), 2 * (second) + 1);                                     \
    }

#define DUO_LOOSE_PICK(r, a, b, first, second)                                                                         \
    DUO_PICK(r, a, b, first, second)                                                                                   \
    DUO_SET_LARGER_MAGNITUDE(r, a, b)

/* The products are too long to repeat within the CPU's cache of decoded instructions. */
static NOINLINE void duo_mul(duo_loose *r, const duo *a, const duo *b) {
    halves_mul(r->vector, a->vector, b->vector);
    DUO_SET_MAGNITUDE(r, 1);
}

static NOINLINE void duo_sqr(duo_loose *r, const duo *a) {
    halves_sqr(r->vector, a->vector);
    DUO_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void duo_carry(duo *r, const duo_loose *a) {
    halves_carry(r->vector, a->vector);
}

static ALWAYS_INLINE void duo_loosen(duo_loose *r, const duo *a) {
    UNROLLED for (int i = 0; i < DUO_VECTORS; i++) {
        r->vector[i] = a->vector[i];
    }
    DUO_SET_MAGNITUDE(r, 1);
}

/* r = a + b and r = a - b. The magnitude of r is the sum of theirs. */
static ALWAYS_INLINE void duo_add(duo_loose *r, const duo_loose *a, const duo_loose *b) {
    UNROLLED for (int i = 0; i < DUO_VECTORS; i++) {
        r->vector[i] = a->vector[i] + b->vector[i];
    }
    DUO_SET_MAGNITUDE(r, a->magnitude + b->magnitude);
}

static ALWAYS_INLINE void duo_sub(duo_loose *r, const duo_loose *a, const duo_loose *b) {
    UNROLLED for (int i = 0; i < DUO_VECTORS; i++) {
        r->vector[i] = a->vector[i] - b->vector[i];
    }
    DUO_SET_MAGNITUDE(r, a->magnitude + b->magnitude);
}

/* r = a if the mask is set. */
static ALWAYS_INLINE void duo_move_if(duo *r, const duo *a, mask_t move) {
    UNROLLED for (int i = 0; i < DUO_VECTORS; i++) {
        r->vector[i] ^= move & (r->vector[i] ^ a->vector[i]);
    }
}

/* Negates the second element if the mask is set. */
static ALWAYS_INLINE void duo_negate_second_if(duo_loose *r, mask_t negate) {
    const u64x4 lanes = {0, 0, negate, negate};
    UNROLLED for (int i = 0; i < DUO_VECTORS; i++) {
        r->vector[i] = (r->vector[i] ^ lanes) - lanes;
    }
}

static ALWAYS_INLINE void duo_set_ones(duo *r) {
    *r = (duo){.vector = {{1, 0, 1, 0}}};
}

/* r = (a, b). */
static NOINLINE void duo_from_elements(duo *r, const fe *a, const fe *b) {
    uint32_t words[FE_WORDS];
    uint64_t first[DUO_LIMBS];
    uint64_t second[DUO_LIMBS];
    fe_to_words(words, a);
    halves_lane_from_words(first, words);
    fe_to_words(words, b);
    halves_lane_from_words(second, words);
    for (int i = 0; i < DUO_VECTORS; i++) {
        r->vector[i] = (u64x4){first[2 * i], first[2 * i + 1], second[2 * i], second[2 * i + 1]};
    }
}

/* r = element 0 or 1 of a, with magnitude 1. The index is public. */
static NOINLINE void duo_get(fe *r, const duo *a, int index) {
    uint32_t words[FE_WORDS];
    uint64_t limbs[DUO_LIMBS];
    for (int i = 0; i < DUO_LIMBS; i++) {
        limbs[i] = a->vector[i / 2][2 * index + i % 2];
    }
    halves_lane_to_words(words, limbs);
    fe_reduce_words(words);
    fe_from_words(r, words);
}

/* A carried pair in about half the room, for tables. The generator checks that its limbs fit 32 bits. */
#define DUO_PACKED_VECTORS ((DUO_VECTORS + 1) / 2)

typedef struct {
    u64x4 vector[DUO_PACKED_VECTORS];
} duo_packed;

static ALWAYS_INLINE void duo_pack(duo_packed *r, const duo *a) {
    UNROLLED for (int i = 0; i < DUO_PACKED_VECTORS; i++) {
        r->vector[i] = 2 * i + 1 < DUO_VECTORS ? a->vector[2 * i] | a->vector[2 * i + 1] << 32 : a->vector[2 * i];
    }
}

static ALWAYS_INLINE void duo_unpack(duo *r, const duo_packed *a) {
    UNROLLED for (int i = 0; i < DUO_VECTORS; i++) {
        r->vector[i] = i % 2 == 0 ? a->vector[i / 2] & LOW_BITS(32) : a->vector[i / 2] >> 32;
    }
}
