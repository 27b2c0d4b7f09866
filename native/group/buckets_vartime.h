/* The long sums of group/group.h, by Pippenger's method. Everything here is public.
 *
 * The factors are cut into signed digits of w bits. For each place of a digit, every point is added to the bucket for
 * its digit's size, B_1 to B_m with m = 2^(w - 1). That place's share is then B_1 + 2 B_2 + ... + m B_m, which is the
 * sum of the running totals B_m, B_m + B_(m - 1) and so on. A term so costs one addition for each digit, and no table.
 */
#pragma once

#ifndef GROUP_SUM_WIDTH
#error "group/buckets_vartime.h needs group/group.h to include it"
#endif

#define BUCKET_BITS_MAX 8

/* Emptying a bucket takes two additions of whole points, which cost about as much as three of entries. */
#define BUCKET_COST 3

_Static_assert(SUM_LONG_MAX % ROW_ENTRIES == 0, "the points become entries a row at a time");

static struct {
    /* Of the terms that have already been summed. */
    point total;
    size_t count;
    point waiting[ROW_ENTRIES];
    row_slot slots[SUM_LONG_MAX];
    scalar factors[SUM_LONG_MAX];
    point buckets[1 << (BUCKET_BITS_MAX - 1)];
} long_sum;

static inline size_t buckets_additions(size_t count, int width) {
    return (size_t)(CURVE_SCALAR_BITS / width + 1) * (count + ((size_t)BUCKET_COST << (width - 1)));
}

/* r += the share of digit j. */
static inline void buckets_add_place_vartime(point *r, size_t count, int width, int j) {
    const int buckets = 1 << (width - 1);
    for (int b = 0; b < buckets; b++) {
        group_set_identity(&long_sum.buckets[b]);
    }
    for (size_t i = 0; i < count; i++) {
        /* Sums are compiled only for little-endian machines, where the words are the bytes. */
        const int digit = (int)window_digit((const uint8_t *)long_sum.factors[i].word, width, j);
        if (digit > 0) {
            point_add_vartime(&long_sum.buckets[digit - 1], &long_sum.slots[i].value, THEN_ADD);
        } else if (digit < 0) {
            point *const bucket = &long_sum.buckets[-digit - 1];
            group_negate(bucket);
            point_add_vartime(bucket, &long_sum.slots[i].value, THEN_ADD);
            group_negate(bucket);
        }
    }
    point running;
    group_set_identity(&running);
    for (int b = buckets - 1; b >= 0; b--) {
        group_add_vartime(&running, &long_sum.buckets[b]);
        group_add_vartime(r, &running);
    }
}

static inline void buckets_sum_vartime(point *r, size_t count) {
    int width = BUCKET_BITS_MAX;
    while (buckets_additions(count, width - 1) < buckets_additions(count, width)) {
        width--;
    }
    group_set_identity(r);
    for (int j = CURVE_SCALAR_BITS / width; j >= 0; j--) {
        point_double_times(r, width);
        buckets_add_place_vartime(r, count, width, j);
    }
}

/* For few terms, tables cost less than buckets. */
static inline void tables_sum_vartime(point *r, size_t count) {
    static group_multiples multiples[SUM_TERMS_MAX];
    static group_term terms[SUM_TERMS_MAX];
    for (size_t i = 0; i < count; i++) {
        point start;
        point_from_entry(&start, &long_sum.slots[i].value);
        multiples_fill(multiples[i].odd, GROUP_SUM_WIDTH, &start);
        terms[i] = (group_term){&multiples[i], long_sum.factors[i]};
    }
    group_sum_vartime(r, NULL, terms, count);
}

/* Moves the terms that are kept into the total. */
static NOINLINE void long_sum_flush_vartime(void) {
    const size_t count = long_sum.count, waiting = count % ROW_ENTRIES;
    point sum;
    if (waiting > 0) {
        slots_from_points(&long_sum.slots[count - waiting], long_sum.waiting, waiting);
    }
    if (count <= SUM_TERMS_MAX) {
        tables_sum_vartime(&sum, count);
    } else {
        buckets_sum_vartime(&sum, count);
    }
    group_add_vartime(&long_sum.total, &sum);
    long_sum.count = 0;
}

static inline void group_long_sum_begin(void) {
    group_set_identity(&long_sum.total);
    long_sum.count = 0;
}

static inline void group_long_sum_add_vartime(const point *a, const scalar *factor) {
    if (group_is_identity(a)) {
        return;
    }
    long_sum.waiting[long_sum.count % ROW_ENTRIES] = *a;
    long_sum.factors[long_sum.count++] = *factor;
    if (long_sum.count % ROW_ENTRIES == 0) {
        slots_from_points(&long_sum.slots[long_sum.count - ROW_ENTRIES], long_sum.waiting, ROW_ENTRIES);
    }
    if (long_sum.count == SUM_LONG_MAX) {
        long_sum_flush_vartime();
    }
}

static inline void group_long_sum_finish_vartime(point *r) {
    long_sum_flush_vartime();
    *r = long_sum.total;
}
