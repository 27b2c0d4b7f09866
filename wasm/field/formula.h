/* Runs a compiled formula: a straight list of steps on numbered slots. ts/field/formula/encode.ts is the other side.
 *
 * The steps are public. Each is taken for `count` elements before the next, so a slot holds that many. Sums are not
 * carried until a step has no room for them. The magnitudes are followed here, and not by the encoder, so that no list
 * of steps can break a kernel's bounds, on whichever back end it runs. */
#pragma once

#ifndef HAS_FIELD_INVERSE
#error "wasm/field/formula.h needs an inversion first"
#endif

#define FORMULA_MAX_SLOTS 2048
/* A long formula comes in segments, each with its steps and then its constants. The slots last from one to the next. */
#define FORMULA_SEGMENT_BYTES 32768

#define WORKSPACE_BYTES (FORMULA_SEGMENT_BYTES + FORMULA_MAX_SLOTS * sizeof(fe))
#include "workspace.h"

enum {
    STEP_ADD = 0,
    STEP_SUB = 1,
    STEP_MUL = 2,
    /* A product that shares the lanes with the STEP_MUL after it. Neither reads the other's result. */
    STEP_MUL_WITH_NEXT = 3,
    /* r = 1 / a, or 0 for 0. */
    STEP_INVERT = 4,
    /* r is not an element but a mask, set if a is zero. */
    STEP_IS_ZERO = 5,
    /* r = b if the mask in c is set, and else a. */
    STEP_SELECT = 6,
    /* Brings a to magnitude 1, as a result must have. */
    STEP_CARRY = 7,
};

/* An operand is a slot, or FORMULA_MAX_SLOTS plus the number of a constant. r is a slot that no operand names. */
typedef struct {
    uint16_t kind, r, a, b, c;
} formula_step;

/* All of it is public. */
static struct {
    const fe *constants;
    fe *slots;
    size_t count;
    uint8_t magnitudes[FORMULA_MAX_SLOTS];
} formula;

/* The operand for element i. */
static ALWAYS_INLINE fe *operand(size_t name, size_t i) {
    fe *const element = name < FORMULA_MAX_SLOTS ? after(formula.slots, name * formula.count + i)
                                                 : after(formula.constants, name - FORMULA_MAX_SLOTS);
    CHECK((uint8_t *)after(element, 1) <= workspace + sizeof workspace);
    return element;
}

static ALWAYS_INLINE int magnitude_of(size_t name) {
    return name < FORMULA_MAX_SLOTS ? formula.magnitudes[name] : 1;
}

static NOINLINE void carry_operand(size_t name) {
    if (magnitude_of(name) > 1) {
        carry_each(operand(name, 0), formula.count);
        formula.magnitudes[name] = 1;
    }
}

/* Carries the operands as far as the step needs, the larger first, and notes the magnitude of its result. */
static ALWAYS_INLINE void make_room(const formula_step *step) {
    for (;;) {
        const int a = magnitude_of(step->a);
        const int b = magnitude_of(step->b);
        int result = 1;
        bool fits = a == 1 && b == 1;
        if (step->kind <= STEP_SUB) {
            result = a + b;
            fits = result <= FE_MAGNITUDE_LIMIT;
        } else if (step->kind <= STEP_MUL_WITH_NEXT) {
            fits = fe_takes_product(a, b);
        } else if (step->kind == STEP_SELECT) {
            result = a > b ? a : b;
            fits = true;
        }
        if (fits) {
            formula.magnitudes[step->r] = (uint8_t)result;
            return;
        }
        carry_operand(a > b ? step->a : step->b);
    }
}

/* Element i of one product, and element j of another. They may be the same. */
static ALWAYS_INLINE void multiply_two(const formula_step *first, size_t i, const formula_step *second, size_t j) {
    fe *const r[2] = {operand(first->r, i), operand(second->r, j)};
    const fe *const a[2] = {operand(first->a, i), operand(second->a, j)};
    const fe *const b[2] = {operand(first->b, i), operand(second->b, j)};
    if (r[0] == r[1]) {
        fe_mul(r[0], a[0], b[0]);
    } else if (a[0] == b[0] && a[1] == b[1]) {
        fe_sqr2(r[0], a[0], r[1], a[1]);
    } else {
        fe_mul2(r[0], a[0], b[0], r[1], a[1], b[1]);
    }
}

/* Montgomery's trick: r first holds the product of all that come before. A zero counts as a one. */
static NOINLINE void invert_each(const formula_step *step) {
    fe product;
    fe factor;
    fe_set_bit(&product, 1);
    for (size_t i = 0; i < formula.count; i++) {
        const fe *const a = operand(step->a, i);
        fe_copy(operand(step->r, i), &product);
        fe_mul(&factor, &product, a);
        fe_move_if(&product, &factor, ~fe_is_zero(a));
    }
    fe_invert(&product, &product);
    for (size_t i = formula.count; i-- > 0;) {
        const fe *const a = operand(step->a, i);
        const mask_t is_zero = fe_is_zero(a);
        fe *const r = operand(step->r, i);
        fe_mul2(r, r, &product, &factor, &product, a);
        fe_move_if(r, a, is_zero);
        fe_move_if(&product, &factor, ~is_zero);
    }
}

static ALWAYS_INLINE void take_linear_step(const formula_step *step, size_t i) {
    fe *const r = operand(step->r, i);
    const fe *const a = operand(step->a, i);
    const fe *const b = operand(step->b, i);
    if (step->kind == STEP_ADD) {
        fe_add(r, a, b);
    } else if (step->kind == STEP_SUB) {
        fe_sub(r, a, b);
    } else if (step->kind == STEP_IS_ZERO) {
        r->bits[0] = fe_is_zero(a);
    } else if (step->kind == STEP_SELECT) {
        fe_copy(r, a);
        fe_move_if(r, b, operand(step->c, i)->bits[0]);
    }
}

/* Takes the `length` steps at the start of the workspace. The constants and the slots start at the given bytes of it.
 * The first `fresh` slots have just been filled. */
void WASM_EXPORT(run_formula)(size_t length, size_t constants, size_t slots, size_t count, size_t fresh) {
    formula.constants = (const fe *)&workspace[constants];
    formula.slots = (fe *)&workspace[slots];
    formula.count = count;
    for (size_t slot = 0; slot < fresh; slot++) {
        formula.magnitudes[slot] = 1;
    }

    const formula_step *const steps = (const formula_step *)workspace;
    for (const formula_step *step = steps; step < steps + length; step++) {
        CHECK(step->kind <= STEP_CARRY && step->r < FORMULA_MAX_SLOTS);
        make_room(step);
        if (step->kind == STEP_MUL_WITH_NEXT) {
            /* It is made with the next, once that has its room too. */
        } else if (step->kind == STEP_MUL) {
            /* A product without a partner fills the lanes with two of its own elements. */
            const bool has_partner = step > steps && step[-1].kind == STEP_MUL_WITH_NEXT;
            for (size_t i = 0; i < count; i += has_partner ? 1 : 2) {
                multiply_two(step - has_partner, i, step, i + (!has_partner && i + 1 < count));
            }
        } else if (step->kind == STEP_INVERT) {
            invert_each(step);
        } else {
            for (size_t i = 0; i < count; i++) {
                take_linear_step(step, i);
            }
        }
    }
}
