/* The field contract: arithmetic modulo a prime p of FE_BITS bits. docs/arithmetic.md explains the limbs.
 *
 * A unit includes a header of generated/kernels, which fixes the prime and the limbs, and then one that supplies the
 * products: field/products_single.h or field/products_paired.h. field/field_impl.h supplies the rest.
 *
 * Limbs are signed, and sums are not carried. An element has magnitude m if no limb exceeds m times the bound that the
 * generator gives it. An operand may have any magnitude up to FE_MAGNITUDE_LIMIT, and a result has magnitude 1, unless
 * a declaration says otherwise. The checked build enforces all of that.
 *
 * Every function runs in constant time in its elements and masks. Its other arguments are public. A result may alias
 * any operand. */
#pragma once

#ifndef FE_BITS
#error "field/field.h needs a field's kernels first"
#endif

#include "base/bytes.h"
#include "base/checked.h"

#define FE_BYTES ((FE_BITS + 7) / 8)
/* Room for any number below 2p. */
#define FE_WORDS (FE_BITS / 32 + 1)

/* As many neighbouring limbs as the kernels have lanes. The linear functions take a piece at a time. */
#if FE_LANES == 1
typedef FE_LIMB fe_piece;
typedef uint64_t fe_piece_bits;
#else
typedef FE_LIMB fe_piece __attribute__((vector_size(8 * FE_LANES)));
typedef uint64_t fe_piece_bits __attribute__((vector_size(8 * FE_LANES)));
#endif
#define FE_PIECES (FE_LIMBS / FE_LANES)

typedef struct {
    union {
        FE_LIMB limb[FE_LIMBS];
        uint64_t bits[FE_LIMBS];
        fe_piece piece[FE_PIECES];
        fe_piece_bits piece_bits[FE_PIECES];
    };
    CHECKED_ONLY(int64_t magnitude;)
} fe;

/* Little-endian, as all arrays of words are. */
static const uint32_t FE_PRIME[FE_WORDS] = FE_PRIME_WORDS;

/* r = a * b and r = a^2. The magnitudes of the two factors must multiply to at most FE_PRODUCT_LIMIT, and neither may
 * exceed FE_FACTOR_LIMIT. */
static void fe_mul(fe *r, const fe *a, const fe *b);
static void fe_sqr(fe *r, const fe *a);

/* Two independent products, which a back end with two lanes makes at once. r0 must not alias a1 or b1. */
static void fe_mul2(fe *r0, const fe *a0, const fe *b0, fe *r1, const fe *a1, const fe *b1);
static void fe_sqr2(fe *r0, const fe *a0, fe *r1, const fe *a1);

/* Squares each of 1 or 2 elements `times` times over, in place. They have magnitude 1. */
static void fe_sqr_times(fe *elements, size_t count, int times);

/* r = 0 or 1. */
static void fe_set_bit(fe *r, int bit);

/* r = a + b and r = a - b. The magnitude of r is the sum of theirs. */
static void fe_add(fe *r, const fe *a, const fe *b);
static void fe_sub(fe *r, const fe *a, const fe *b);

/* r = factor * a. The magnitude of r is |factor| times that of a. */
static void fe_scale(fe *r, const fe *a, int factor);

/* Brings r to magnitude 1, and keeps its value. */
static void fe_carry(fe *r);

/* Readies r for a product whose two magnitudes would multiply to `needed`: carries r if that is above FE_PRODUCT_LIMIT,
 * and else does nothing. So one formula serves all limbs, and pays for a carry only where they have too little room. */
static void fe_make_room(fe *r, int needed);

/* r = a if the mask is set. Either way, r takes the larger of the two magnitudes. */
static void fe_move_if(fe *r, const fe *a, mask_t move);

/* r = -r if the mask is set. Its magnitude stays. */
static void fe_negate_if(fe *r, mask_t negate);

/* r = the number in `words`, which is below 2^FE_BITS but need not be below p. */
static void fe_from_words(fe *r, const uint32_t words[FE_WORDS]);

/* r = the low FE_BITS bits of a little-endian number. Returns whether the whole number was below p. */
static mask_t fe_from_bytes(fe *r, const uint8_t bytes[FE_BYTES]);

/* The representative of a in [0, p), little-endian. */
static void fe_to_words(uint32_t words[FE_WORDS], const fe *a);
static void fe_to_bytes(uint8_t bytes[FE_BYTES], const fe *a);

/* Tests of that representative. For fe_equal, the two magnitudes may add up to FE_MAGNITUDE_LIMIT. */
static mask_t fe_is_zero(const fe *a);
static mask_t fe_is_odd(const fe *a);
static mask_t fe_equal(const fe *a, const fe *b);

/* The one exception: quicker than fe_is_zero, for a public element. */
static bool fe_is_zero_vartime(const fe *a);

#include "field/field_impl.h"
