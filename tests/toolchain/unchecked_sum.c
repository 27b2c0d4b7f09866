/* A formula that can break its bound, to show that the checked build notices. */
/* lint-flags: --target=wasm32 -ffreestanding */
#include "generated/kernels/p25519_9x29.gen.h"
#include "field/products_single.h"

__attribute__((export_name("square_of_sum"))) uint32_t square_of_sum(int terms) {
    fe one;
    fe sum;
    uint32_t words[FE_WORDS];
    fe_set_bit(&one, 1);
    sum = one;
    for (int i = 1; i < terms; i++) {
        fe_add(&sum, &sum, &one);
    }
    fe_sqr(&sum, &sum);
    fe_to_words(words, &sum);
    return words[0];
}
