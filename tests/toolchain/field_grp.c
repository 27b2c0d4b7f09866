/* Runs the native GRP arithmetic on each case. The cofactor c comes first. lint-flags: -DGRP_TABLE4_ROW=0 */
#ifdef GRP_TABLE4_ROW
#include "study/grp_table4.h"
#endif
#include "study/grp_field.h"
#include "group/ladder_any.h"
#include "field_slots.h"

enum { X, Y, A, B, SCALAR, INPUTS };
enum { FULL, INTERLEAVED, EVEN, CONVERTED, LAZY, INVERSE, EQUALITIES, LADDER, OUTPUTS };

static void run_kernels(slot *out, const slot *in) {
    /* b does not divide this base, which only Algorithm 2 allows. */
    grp_even_base base;
    grp_even_base_init(&base, field.kernel.t - 512);
    grp_mul(out[FULL].words, in[X].words, in[Y].words, field.kernel.c);
    grp_mul_interleaved(out[INTERLEAVED].words, in[X].words, in[Y].words, field.kernel.c);
    grp_mul_even(out[EVEN].words, in[X].words, in[Y].words, &base);

    uint32_t words[FE_MAX_WORDS];
    words_from_bytes(words, FE_MAX_WORDS, in[A].bytes, FE_MAX_BYTES);
    limbs_from_words(out[CONVERTED].words, words);
}

static void run_field(slot *out, const slot *in) {
    fe a, b, masked, sum, difference;
    fe_from_bytes(&a, in[A].bytes);
    fe_from_bytes(&b, in[B].bytes);
    fe_copy(&masked, &a);
    grp_randomize(&masked, in[SCALAR].words[0] % (field.kernel.t - 1));
    out[EQUALITIES].bytes[0] = fe_equal(&masked, &a) & 1;
    out[EQUALITIES].bytes[1] = fe_equal(&masked, &b) & 1;

    fe_add(&sum, &masked, &b);
    fe_sub(&difference, &masked, &b);
    fe_mul(&sum, &sum, &difference);
    fe_to_bytes(out[LAZY].bytes, &sum);
    fe_invert(&sum, &masked);
    fe_to_bytes(out[INVERSE].bytes, &sum);
    ladder_any(&masked, &b, in[SCALAR].bytes, 256);
    fe_to_bytes(out[LADDER].bytes, &masked);
}

int main(void) {
    slot in[INPUTS];
    if (!read_slots(in, 1) || !grp_setup(in[0].words[0])) {
        return EXIT_FAILURE;
    }
    while (read_slots(in, INPUTS)) {
        slot out[OUTPUTS] = {0};
        run_kernels(out, in);
        run_field(out, in);
        write_slots(out, OUTPUTS);
    }
    return EXIT_SUCCESS;
}
