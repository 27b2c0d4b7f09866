/* Part of field/field.h: everything but the products, on the generated kernels. */
#pragma once

#ifndef FE_WORDS
#error "field/field_impl.h needs field/field.h to include it"
#endif

#define FE_SET_MAGNITUDE(r, value) CHECKED_ONLY((r)->magnitude = (value); CHECK((r)->magnitude <= FE_MAGNITUDE_LIMIT))
#define FE_CHECK_PRODUCT(a, b) CHECK(fe_takes_product((a)->magnitude, (b)->magnitude))

static inline bool fe_takes_product(int64_t first, int64_t second) {
    return first * second <= FE_PRODUCT_LIMIT && first <= FE_FACTOR_LIMIT && second <= FE_FACTOR_LIMIT;
}

#ifdef FE_IS_MONTGOMERY

/* The limbs of x are the digits of x R, so the kernel that reads words divides by R and the one that writes them
 * multiplies by R. The compiler works out these three constants. */
#define FE_SET_DIGITS(r, ...)                                                                                          \
    limbs_from_words((r)->limb, (const uint32_t[FE_WORDS])__VA_ARGS__);                                                \
    FE_SET_MAGNITUDE(r, 1)

static NOINLINE void fe_set_bit(fe *r, int bit) {
    if (bit) {
        FE_SET_DIGITS(r, FE_R_WORDS);
    } else {
        FE_SET_DIGITS(r, {0});
    }
}

static inline void fe_times_r(fe *r) {
    fe factor;
    FE_SET_DIGITS(&factor, FE_R_SQUARED_WORDS);
    fe_mul(r, r, &factor);
}

static inline void fe_over_r(fe *r) {
    fe factor;
    FE_SET_DIGITS(&factor, {1});
    fe_carry(r);
    fe_mul(r, r, &factor);
}

#else

static inline void fe_set_bit(fe *r, int bit) {
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = (FE_LIMB)(i == 0 ? bit : 0);
    }
    FE_SET_MAGNITUDE(r, 1);
}

#endif

/* Natively, a copy of an operand cannot alias the result, which lets the compiler use vectors. In WebAssembly it would
 * only make the engine load every limb at once, and spill. */
#ifdef __wasm__
#define FE_OPERAND(name, a) const fe *const name = (a)
#else
#define FE_OPERAND(name, a) const fe name[1] = {*(a)}
#endif

/* A limb that fills no piece comes last. Storing limbs singly and loading them together would stall the CPU. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument names a variable. */
#define FE_FOR_PIECES(i) UNROLLED for (int i = 0; i < FE_PIECES; i++)
#define FE_FOR_ODD_LIMB(i) UNROLLED for (int i = FE_PIECES * FE_LANES; i < FE_LIMBS; i++)
/* NOLINTEND(bugprone-macro-parentheses) */

static ALWAYS_INLINE void fe_add(fe *r, const fe *a, const fe *b) {
    FE_OPERAND(x, a);
    FE_OPERAND(y, b);
    FE_FOR_PIECES(i) {
        r->piece[i] = x->piece[i] + y->piece[i];
    }
    FE_FOR_ODD_LIMB(i) {
        r->limb[i] = x->limb[i] + y->limb[i];
    }
    FE_SET_MAGNITUDE(r, x->magnitude + y->magnitude);
}

static ALWAYS_INLINE void fe_sub(fe *r, const fe *a, const fe *b) {
    FE_OPERAND(x, a);
    FE_OPERAND(y, b);
    FE_FOR_PIECES(i) {
        r->piece[i] = x->piece[i] - y->piece[i];
    }
    FE_FOR_ODD_LIMB(i) {
        r->limb[i] = x->limb[i] - y->limb[i];
    }
    FE_SET_MAGNITUDE(r, x->magnitude + y->magnitude);
}

static ALWAYS_INLINE void fe_scale(fe *r, const fe *a, int factor) {
    FE_OPERAND(x, a);
    FE_FOR_PIECES(i) {
        r->piece[i] = x->piece[i] * (FE_LIMB)factor;
    }
    FE_FOR_ODD_LIMB(i) {
        r->limb[i] = x->limb[i] * (FE_LIMB)factor;
    }
    FE_SET_MAGNITUDE(r, x->magnitude * (factor < 0 ? -factor : factor));
}

static NOINLINE void fe_carry(fe *r) {
    limbs_carry(r->limb, r->limb);
    FE_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void fe_make_room(fe *r, int needed) {
    if (needed > FE_PRODUCT_LIMIT) {
        fe_carry(r);
    }
}

static NOINLINE void fe_move_if(fe *r, const fe *a, mask_t move) {
    FE_OPERAND(x, a);
    FE_OPERAND(y, r);
    FE_FOR_PIECES(i) {
        r->piece_bits[i] = y->piece_bits[i] ^ (move & (x->piece_bits[i] ^ y->piece_bits[i]));
    }
    FE_FOR_ODD_LIMB(i) {
        r->bits[i] = mask_select(move, x->bits[i], y->bits[i]);
    }
    FE_SET_MAGNITUDE(r, x->magnitude > y->magnitude ? x->magnitude : y->magnitude);
}

static inline void fe_negate_if(fe *r, mask_t negate) {
    fe negated;
    fe_scale(&negated, r, -1);
    fe_move_if(r, &negated, negate);
}

static NOINLINE void fe_from_words(fe *r, const uint32_t words[FE_WORDS]) {
    CHECK(words[FE_WORDS - 1] >> (FE_BITS % 32) == 0);
    limbs_from_words(r->limb, words);
    FE_SET_MAGNITUDE(r, 1);
#ifdef FE_IS_MONTGOMERY
    fe_times_r(r);
#endif
}

/* Brings a number in [0, 2p) into [0, p). */
static inline void fe_reduce_words(uint32_t words[FE_WORDS]) {
    uint32_t scratch[FE_WORDS];
    words_reduce_once(words, scratch, FE_PRIME, FE_WORDS);
}

/* The number in [0, p) of which the limbs are the digits. */
static NOINLINE void fe_digits_to_words(uint32_t words[FE_WORDS], const fe *a) {
    limbs_to_words(words, a->limb);
    fe_reduce_words(words);
}

static inline void fe_to_words(uint32_t words[FE_WORDS], const fe *a) {
#ifdef FE_IS_MONTGOMERY
    fe plain = *a;
    fe_over_r(&plain);
    fe_digits_to_words(words, &plain);
#else
    fe_digits_to_words(words, a);
#endif
}

static NOINLINE mask_t fe_from_bytes(fe *r, const uint8_t bytes[FE_BYTES]) {
    uint32_t words[FE_WORDS];
    uint32_t less_p[FE_WORDS];
    words_from_bytes(words, FE_WORDS, bytes, FE_BYTES);
    const mask_t below_p = words_sub(less_p, words, FE_PRIME, FE_WORDS);
    words[FE_WORDS - 1] &= LOW_BITS(FE_BITS % 32);
    fe_from_words(r, words);
    return below_p;
}

static NOINLINE void fe_to_bytes(uint8_t bytes[FE_BYTES], const fe *a) {
    uint32_t words[FE_WORDS];
    fe_to_words(words, a);
    words_to_bytes(bytes, FE_BYTES, words);
}

static NOINLINE mask_t fe_is_zero(const fe *a) {
    uint32_t words[FE_WORDS];
    fe_digits_to_words(words, a);
    return words_are_zero(words, FE_WORDS);
}

/* The words are 0 or p for zero. The compiler drops the work for all but the lowest, which nearly always decides. */
static NOINLINE bool fe_is_zero_vartime(const fe *a) {
    uint32_t words[FE_WORDS];
    limbs_to_words(words, a->limb);
    return (words[0] == 0 || words[0] == FE_PRIME[0]) && fe_is_zero(a);
}

static inline mask_t fe_equal(const fe *a, const fe *b) {
    fe difference;
    fe_sub(&difference, a, b);
    return fe_is_zero(&difference);
}

static inline mask_t fe_is_odd(const fe *a) {
    uint32_t words[FE_WORDS];
    fe_to_words(words, a);
    return mask_if_odd(words[0]);
}

/* field/runtime.h needs these names, as its sizes are not constants. Code that uses them serves both kinds of field. */

#define FE_MAX_BITS FE_BITS
#define FE_MAX_BYTES FE_BYTES

static ALWAYS_INLINE int fe_bits(void) {
    return FE_BITS;
}

static ALWAYS_INLINE size_t fe_bytes(void) {
    return FE_BYTES;
}

static ALWAYS_INLINE size_t fe_size(void) {
    return sizeof(fe);
}

static ALWAYS_INLINE void fe_copy(fe *r, const fe *a) {
    *r = *a;
}
