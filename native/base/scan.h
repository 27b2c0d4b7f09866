/* Reads one record of a table by reading them all, so that no address shows which. */
#pragma once

#include "base/mask.h"

/* The widest piece of a record that one instruction can mask, and how many such fit the registers beside the mask. */
#if defined(__wasm_simd128__) || defined(__SSE2__) || defined(__ARM_NEON)
typedef uint64_t scan_slice __attribute__((vector_size(16), aligned(8)));
#define SCAN_SLICES_AT_ONCE 13
#else
typedef uint64_t scan_slice;
#define SCAN_SLICES_AT_ONCE 7
#endif

#define SCAN_SLICES(type) ((sizeof(type) + sizeof(scan_slice) - 1) / sizeof(scan_slice))

/* The table has `count` records of `slices` slices, numbered from 1, and count is a multiple of 4. r becomes the one with
 * that number, or stays as it is for 0. Constant time in the number. */
static void scan_table(scan_slice *r, const void *table, size_t slices, size_t count, uint64_t number);

#if defined(__wasm__) && !defined(__wasm_simd128__)

/* V8 spills a loop's running values when they fill its general registers. So the masks of a few records stay there
 * instead, and r stays in memory. */
#define SCAN_RECORDS_AT_ONCE 4

static ALWAYS_INLINE void scan_table(scan_slice *r, const void *table, size_t slices, size_t count, uint64_t number) {
    const uint64_t zero = opaque_zero();
    const mask_t none = mask_if_negative_with(number - 1, zero);
    for (size_t i = 0; i < slices; i++) {
        r[i] &= none;
    }
    const scan_slice *records = table;
    for (uint64_t k = 1; k <= count; k += SCAN_RECORDS_AT_ONCE, records += SCAN_RECORDS_AT_ONCE * slices) {
        mask_t wanted[SCAN_RECORDS_AT_ONCE];
        UNROLLED for (size_t j = 0; j < SCAN_RECORDS_AT_ONCE; j++) {
            wanted[j] = mask_if_negative_with((number ^ (k + j)) - 1, zero);
        }
        UNROLLED for (size_t i = 0; i < slices; i++) {
            scan_slice found = r[i];
            UNROLLED for (size_t j = 0; j < SCAN_RECORDS_AT_ONCE; j++) {
                found |= records[j * slices + i] & wanted[j];
            }
            r[i] = found;
        }
    }
}

#else

/* scan_table for the first `width` slices of each record. */
static ALWAYS_INLINE void scan_part(scan_slice *r, const scan_slice *table, size_t width, size_t slices, size_t count,
                                    uint64_t number) {
    const uint64_t zero = opaque_zero();
    const mask_t none = mask_if_negative_with(number - 1, zero);
    scan_slice found[SCAN_SLICES_AT_ONCE];
    UNROLLED for (size_t i = 0; i < width; i++) {
        found[i] = r[i] & none;
    }
    for (uint64_t k = 1; k <= count; k++, table += slices) {
        const mask_t wanted = mask_if_negative_with((number ^ k) - 1, zero);
        UNROLLED for (size_t i = 0; i < width; i++) {
            found[i] |= table[i] & wanted;
        }
    }
    UNROLLED for (size_t i = 0; i < width; i++) {
        r[i] = found[i];
    }
}

static ALWAYS_INLINE void scan_table(scan_slice *r, const void *table, size_t slices, size_t count, uint64_t number) {
    UNROLLED for (size_t first = 0; first < slices; first += SCAN_SLICES_AT_ONCE) {
        const size_t width = slices - first < SCAN_SLICES_AT_ONCE ? slices - first : SCAN_SLICES_AT_ONCE;
        scan_part(r + first, (const scan_slice *)table + first, width, slices, count, number);
    }
}

#endif
