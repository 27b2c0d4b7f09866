/* What the benchmark times. Each source file enters its contenders before main() runs. */
#pragma once

#include "../../tests/native/support.h"

typedef struct {
    /* Contenders of one group do the same job. */
    const char *group;
    const char *name;
    /* Performs `count` steps, each waiting for the result of the one before where the interface allows. */
    void (*run)(size_t count);
    /* Operations in a step; figures are for one. */
    size_t operations;
    /* If not null, it is selected before each run, and the contender is left out on a CPU without it. */
    const char *backend;
    curvelane_curve curve;
    /* If not null, it is called once before any run. It checks an answer, or builds a table. */
    void (*prepare)(void);
} contender;

void enter_contender(const contender *entrant);

/* Only passes pointers, so that it is safe in a file compiled for instructions that the CPU lacks. */
#define ENTER_CONTENDERS(...)                                                                                          \
    __attribute__((constructor)) static void enter_contenders(void) {                                                  \
        static const contender entrants[] = {__VA_ARGS__};                                                             \
        for (size_t i = 0; i < sizeof entrants / sizeof entrants[0]; i++) {                                            \
            enter_contender(&entrants[i]);                                                                             \
        }                                                                                                              \
    }

/* Defines a `run` that repeats a statement. The compiler must take both operands as read and changed each time. */
#define CHAIN(name, statement, x, y)                                                                                   \
    static void name(size_t count) {                                                                                   \
        for (size_t i = 0; i < count; i++) {                                                                           \
            statement;                                                                                                 \
            __asm__ volatile("" : : "r"(&(x)), "r"(&(y)) : "memory");                                                  \
        }                                                                                                              \
    }

/* The keys that every contender starts from, and this library's results for them. */
typedef struct {
    uint8_t secret[MAX_SECRET], public_key[MAX_PUBLIC], peer[MAX_PUBLIC], shared[MAX_SECRET];
} sample_exchange;

static inline sample_exchange sample_for(curvelane_curve curve) {
    sample_exchange sample = {.secret = {0}};
    const size_t length = CURVES[curve].public_length;
    fill_bytes(sample.secret, MAX_SECRET, 1);
    EXPECT(public_key(curve, sample.peer, length, sample.secret) == CURVELANE_OK);
    fill_bytes(sample.secret, MAX_SECRET, 2);
    EXPECT(public_key(curve, sample.public_key, length, sample.secret) == CURVELANE_OK);
    EXPECT(shared_secret(curve, sample.shared, sample.secret, sample.peer, length) == CURVELANE_OK);
    return sample;
}
