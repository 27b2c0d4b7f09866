/* Multiplies each case: a modulus and two factors. lint-flags: -DMONTGOMERY_WORDS=8 */
#include "study/montgomery_words.h"
#include "field_slots.h"

int main(void) {
    slot in[3];
    while (read_slots(in, 3)) {
        montgomery_modulus modulus;
        montgomery_modulus_init(&modulus, in[0].words);
        montgomery_mul(in[1].words, in[1].words, in[2].words, &modulus);
        write_slots(&in[1], 1);
    }
    return EXIT_SUCCESS;
}
