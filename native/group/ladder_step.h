/* One step of the Montgomery ladder of RFC 7748 (section 5), with its names, for any kind of operand: an element, or an
 * element in each lane of a vector.
 *
 * Its includer defines three types first, and the functions declared here afterwards. Products turn a step_factor into
 * a step_term, and linear steps turn terms into factors; most fields have one type for both. A step_mask has one mask
 * for each lane. */
#pragma once

#ifndef HAS_STEP_TYPES
#error "group/ladder_step.h needs a ladder to define its operands and include it"
#endif

#include "group/ladder_choice.h"

/* sum = a + b and difference = a - b. */
static void step_add_sub(step_factor *sum, step_factor *difference, const step_term *a, const step_term *b);
static void step_move_if(step_factor *r, const step_factor *a, const step_mask *move);
static void step_mul2(step_term *r0, const step_factor *a0, const step_factor *b0, step_term *r1, const step_factor *a1,
                      const step_factor *b1);
static void step_sqr2(step_term *r0, const step_factor *a0, step_term *r1, const step_factor *a1);

/* a as a factor. It may be written to `room`. */
static const step_factor *step_as_factor(step_factor *room, const step_term *a);

/* x2 = AA BB, e = AA - BB and f = AA + a24 e. a24 is null where the kernels have it built in. */
static void step_double(step_term *x2, step_factor *e, step_factor *f, const step_term *aa, const step_term *bb,
                        const step_factor *a24);

/* The last double and the last sum. Their difference is always +-(x1 : 1). */
typedef struct {
    step_term x2, z2, x3, z3;
} ladder_state;

/* 5M + 4S and a product by a24 = (A - 2) / 4:
 *   A = x2 + z2   B = x2 - z2   C = x3 + z3   D = x3 - z3   E = AA - BB
 *   x3 = (DA + CB)^2   z3 = x1 (DA - CB)^2   x2 = AA BB   z2 = E (AA + a24 E)
 * Where `takes_sum` is set, C and D are squared in place of A and B. */
static ALWAYS_INLINE void ladder_step(ladder_state *s, const step_factor *x1, const step_factor *a24,
                                      const step_mask *takes_sum) {
    step_factor a, b, c, d, e, f;
    step_term da, cb, aa, bb;
    step_add_sub(&a, &b, &s->x2, &s->z2);
    step_add_sub(&c, &d, &s->x3, &s->z3);
    step_mul2(&da, &d, &a, &cb, &c, &b);

    step_move_if(&a, &c, takes_sum);
    step_move_if(&b, &d, takes_sum);
    step_sqr2(&aa, &a, &bb, &b);

    step_add_sub(&c, &d, &da, &cb);
    step_sqr2(&s->z3, &d, &s->x3, &c);

    step_double(&s->x2, &e, &f, &aa, &bb, a24);
    step_mul2(&s->z2, &e, &f, &s->z3, step_as_factor(&d, &s->z3), x1);
}
