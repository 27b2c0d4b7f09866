/* Multiplies the limbs of each case by a generated kernel. lint-flags: -include generated/kernels/p221_4x56.gen.h */
#include "field_slots.h"

int main(void) {
    slot in[2];
    while (read_slots(in, 2)) {
        limbs_mul(in[0].words, in[0].words, in[1].words);
        write_slots(in, 1);
    }
    return EXIT_SUCCESS;
}
