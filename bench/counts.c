/* Counts the field products of one variable-base scalar multiplication, by phase, on the paper's 9 x 58-bit field.
 * PAPER chooses Granger and Scott's formulas over the default ones, and EDWARDS chooses E-521 over P-521. */
/* lint-flags: -DPAPER=1 -DEDWARDS=0 */
#include <stdio.h>

static long multiplications;
static long squarings;
#define FE_COUNT_MUL() multiplications++
#define FE_COUNT_SQR() squarings++

#include "generated/kernels/p521_9x58.gen.h"
#include "field/products_single.h"

#if PAPER
#include "study/invert_p521_chain.h"
#else
#include "field/invert_safegcd.h"
#endif

#if EDWARDS
#define ENTRY_IS_AFFINE !PAPER
#define WINDOW_BITS (PAPER ? 4 : 5)
#include "generated/curves/e521.gen.h"
#include "group/edwards.h"
#else
#define WINDOW_BITS 5
#include "generated/curves/p521.gen.h"
#if PAPER
#include "study/jacobian_general.h"
#else
#include "group/jacobian_mixed.h"

#include "group/jacobian_double.h"
#endif
#endif

#include "group/windows.h"

static void end_phase(void) {
    printf("%ld %ld\n", multiplications, squarings);
    multiplications = 0;
    squarings = 0;
}

/* The steps of group_mul, and then the way back to affine coordinates. The counts are the same for every scalar.
 */
int main(void) {
    const uint8_t scalar[FE_BYTES] = {1};
    affine plain;
    row multiples;
    point result;
    group_base(&plain);

    entry_from_affine(&multiples.slot[0].value, &plain.x, &plain.y);
    row_fill(&multiples);
    end_phase();

    rows_multiply(&result, &multiples, SCALAR_DIGITS, scalar);
    end_phase();

    group_to_affine(&plain, &result, 1);
    end_phase();
    return 0;
}
