/* Chains of field products. This is compiled once for each back end, after the first headers of its unit, with BACKEND
 * as its name. A back end with a vector field is timed on that, carry included, and figures are for one element. */
/* lint-flags: -include generated/kernels/p25519_5x51.gen.h -include field/products_single.h -DBACKEND="portable" */
#include "contender.h"

#if FE_BITS == 255
#define PRIME "2^255 - 19"
#define CURVE CURVELANE_X25519
#else
#define PRIME "2^521 - 1"
#define CURVE CURVELANE_P521
#endif

static fe start;

#ifdef FE4_LIMBS
#include "field/quad.h"

#define NAME BACKEND ", one of 4 lanes"
#define OPERATIONS 4

static fe4 x, y;

static void set_operands(void) {
    fe4_from_elements(&x, &start, &start, &start, &start);
    y = x;
}

static NOINLINE void multiply(void) {
#ifdef FE4_SQUEEZED_LIMIT
    quad_mul(x.vector, x.vector, y.vector);
#else
    fe4_loose product;
    fe4_mul(&product, &x, &y);
    fe4_carry(&x, &product);
#endif
}

static NOINLINE void square(void) {
    fe4_sqr(&x, &x);
}
#elif defined(DUO_LIMBS)
#include "field/duo.h"

#define NAME BACKEND ", one of 2"
#define OPERATIONS 2

static duo x, y;

static void set_operands(void) {
    duo_from_elements(&x, &start, &start);
    y = x;
}

static NOINLINE void multiply(void) {
    duo_loose product;
    duo_mul(&product, &x, &y);
    duo_carry(&x, &product);
}

static NOINLINE void square(void) {
    duo_loose product;
    duo_sqr(&product, &x);
    duo_carry(&x, &product);
}
#else
#define NAME BACKEND
#define OPERATIONS 1

static fe x, y;

static void set_operands(void) {
    x = y = start;
}

static ALWAYS_INLINE void multiply(void) {
    fe_mul(&x, &x, &y);
}

static ALWAYS_INLINE void square(void) {
    fe_sqr(&x, &x);
}
#endif

static void prepare(void) {
    uint8_t bytes[FE_BYTES];
    fill_bytes(bytes, FE_BYTES, 1);
    fe_from_bytes(&start, bytes);
    set_operands();
}

CHAIN(multiply_chain, multiply(), x, y)
CHAIN(square_chain, square(), x, y)

ENTER_CONTENDERS({"Multiplication modulo " PRIME, NAME, multiply_chain, OPERATIONS, BACKEND, CURVE, .prepare = prepare},
                 {"Squaring modulo " PRIME, NAME, square_chain, OPERATIONS, BACKEND, CURVE, .prepare = prepare})
