/* Transforms, values and products of polynomials whose coefficients lie in the workspace, lowest first. Elements come
 * and go with magnitude 1. ts/field/ntt.ts and ts/field/polynomials.ts cut longer jobs into these. */
#pragma once

#include "workspace.h"

static ALWAYS_INLINE fe *work(size_t index) {
    return after((const fe *)workspace, index);
}

/* (low, high) = (low + product, low - product) */
static NOINLINE void butterfly(fe *low, size_t span, const fe *product) {
    fe_sub(after(low, span), low, product);
    fe_add(low, low, product);
}

/* Splits each block of 2^(span_bits + 1) elements, by its twiddle w, into its remainders modulo X^span - w and
 * X^span + w. Magnitudes grow by 1. */
static ALWAYS_INLINE void split_blocks(size_t total, size_t span_bits, const fe *twiddles) {
    const size_t span = (size_t)1 << span_bits;
    for (size_t i = 0; i < total / 2; i += 2) {
        const size_t block[2] = {i >> span_bits, (i + 1) >> span_bits};
        fe *const low[2] = {work(i + block[0] * span), work(i + 1 + block[1] * span)};
        fe product[2];
        fe_mul2(&product[0], after(low[0], span), after(twiddles, block[0]), &product[1], after(low[1], span),
                after(twiddles, block[1]));
        butterfly(low[0], span, &product[0]);
        butterfly(low[1], span, &product[1]);
    }
}

/* Exchanges each row with the one whose number has the same bits in reverse. */
static ALWAYS_INLINE void reverse_rows(size_t rows, size_t width) {
    const size_t words = width * fe_size() / sizeof(uint64_t);
    for (size_t row = 0, reversed = 0; row < rows; row++) {
        uint64_t *const first = (uint64_t *)work(row * width);
        uint64_t *const second = (uint64_t *)work(reversed * width);
        for (size_t i = 0; row < reversed && i < words; i++) {
            const uint64_t word = first[i];
            first[i] = second[i];
            second[i] = word;
        }
        /* Adds one, from the top bit down. */
        size_t bit = rows / 2;
        for (; reversed & bit; bit /= 2) {
            reversed ^= bit;
        }
        reversed |= bit;
    }
}

/* The workspace holds 2^row_bits rows of 2^width_bits elements, and then a shift g and a root w of order 2^row_bits.
 * Each column is a polynomial. Row k becomes their values at g * w^k, by Cooley and Tukey's splitting.
 * `is_unshifted` says that g is 1. It needs room for 2 * row_bits + 2^(row_bits - 1) elements after the rows. */
void WASM_EXPORT(transform)(size_t row_bits, size_t width_bits, bool is_unshifted) {
    const size_t total = (size_t)1 << (row_bits + width_bits);
    /* g^(2^i) and w^(2^i) lie at 2i and 2i + 1. */
    fe *const squares = work(total);
    fe *const twiddles = after(squares, 2 * row_bits);
    for (size_t i = 2; i < 2 * row_bits; i += 2) {
        multiply_each(after(squares, i), after(squares, i - 2), after(squares, i - 2), 1, 2);
    }

    int magnitude = 1;
    for (size_t stage = 0; stage < row_bits; stage++) {
        /* Block b has a power of g times w^(b with its bits reversed). Without g, a stage's table extends the last. */
        fe_copy(twiddles, after(squares, 2 * (row_bits - 1 - stage)));
        for (size_t bit = is_unshifted && stage > 0 ? stage - 1 : 0; bit < stage; bit++) {
            const size_t known = (size_t)1 << bit;
            multiply_each(after(twiddles, known), twiddles, after(squares, 2 * (row_bits - 2 - bit) + 1), 0, known);
        }

        if (total == 2) {
            multiply_each(twiddles, twiddles, work(1), 0, 1);
            butterfly(work(0), 1, twiddles);
        } else {
            split_blocks(total, row_bits + width_bits - 1 - stage, twiddles);
        }
        magnitude++;
        if (stage + 1 == row_bits || magnitude == FE_MAGNITUDE_LIMIT || !fe_takes_product(magnitude, 1)) {
            carry_each(work(0), total);
            magnitude = 1;
        }
    }
    reverse_rows((size_t)1 << row_bits, (size_t)1 << width_bits);
}

/* The workspace holds `count` values so far, their points, and `terms` coefficients. Takes Horner's steps for those. */
void WASM_EXPORT(horner)(size_t count, size_t terms) {
    while (terms-- > 0) {
        multiply_each(work(0), work(0), work(count), 1, count);
        for (size_t i = 0; i < count; i++) {
            fe_add(work(i), work(i), work(2 * count + terms));
        }
        if (terms == 0 || !fe_takes_product(2, 1)) {
            carry_each(work(0), count);
        }
    }
}

/* The workspace holds two polynomials, and a third to which their product is added. It needs room for `second` more. */
void WASM_EXPORT(add_product)(size_t first, size_t second) {
    fe *const sum = work(first + second);
    fe *const row = after(sum, first + second - 1);
    int magnitude = 1;
    for (size_t i = 0; i < first; i++) {
        multiply_each(row, work(first), work(i), 0, second);
        for (size_t j = 0; j < second; j++) {
            fe_add(after(sum, i + j), after(sum, i + j), after(row, j));
        }
        magnitude++;
        if (i + 1 == first || magnitude == FE_MAGNITUDE_LIMIT) {
            /* The rows since the last carry. */
            const size_t start = i + 2 - (size_t)magnitude;
            carry_each(after(sum, start), i + second - start);
            magnitude = 1;
        }
    }
}
