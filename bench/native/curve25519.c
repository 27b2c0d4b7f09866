/* A chain of multiplications modulo 2^255 - 19 on five limbs, called as grp.c calls its own, for a fair ratio. */
/* lint-flags: -include generated/kernels/p25519_5x51.gen.h -include field/products_single.h */
#include "contender.h"

static fe x, y;

static void prepare(void) {
    uint8_t bytes[FE_BYTES];
    fill_bytes(bytes, FE_BYTES, 1);
    fe_from_bytes(&x, bytes);
    y = x;
}

static NOINLINE void multiply(fe *r, const fe *a, const fe *b) {
    fe_mul(r, a, b);
}

CHAIN(multiply_chain, multiply(&x, &x, &y), x, y)

ENTER_CONTENDERS({"Multiplication near 244 bits", "2^255 - 19, 5 limbs", multiply_chain, 1, .prepare = prepare})
