/* The table of back ends, and the choice among them. */
#include <string.h>

#include "lib/backend.h"
#include "x86/cpu.h"

typedef struct {
    curvelane_curve curve;
    unsigned needs;
    const char *name;
} backend;

static const backend BACKENDS[] = {
#define BACKEND(curve, needs, name, function) {curve, needs, name},
#include "generated/backends.gen.h"
};

#define BACKEND_COUNT (sizeof BACKENDS / sizeof BACKENDS[0])
#define CURVE_COUNT (CURVELANE_E521 + 1)

/* A weak reference takes nothing out of an archive, and is null unless the program calls that curve. So naming or
 * choosing a back end links no curve's code. Other object formats lack such references, and link every curve. */
#ifdef __ELF__
#pragma weak curvelane_private_x25519
#pragma weak curvelane_private_p521
#pragma weak curvelane_private_e521
#endif

static const curve_code *const CODE[CURVE_COUNT] = {
    [CURVELANE_X25519] = &curvelane_private_x25519,
    [CURVELANE_P521] = &curvelane_private_p521,
    [CURVELANE_E521] = &curvelane_private_e521,
};

/* These point into constant data, and threads that race to fill them agree, so relaxed atomics are enough. */
static const backend *in_use[CURVE_COUNT];
static const backend *found_usable[BACKEND_COUNT];

static const backend *backend_at(curvelane_curve curve, size_t index) {
    for (size_t i = 0; i < BACKEND_COUNT; i++) {
        if (BACKENDS[i].curve == curve && index-- == 0) {
            return &BACKENDS[i];
        }
    }
    return NULL;
}

static bool cpu_has(unsigned needs) {
#ifdef CURVELANE_HAS_X86
    return (curvelane_private_cpu_features() & needs) == needs;
#else
    return needs == 0;
#endif
}

/* Code that the program does not hold can never get a key, and needs no test. */
static bool passes_self_test(const backend *candidate) {
    const curve_code *code = CODE[candidate->curve];
    return !code || curvelane_private_self_test(code->functions[candidate - BACKENDS], &code->answer);
}

/* The AVX-512 code has been run on few CPUs, so it must show that it works on this one before it gets a key. */
static int backend_check(const backend *candidate) {
    const backend **usable = &found_usable[candidate - BACKENDS];
    if (__atomic_load_n(usable, __ATOMIC_RELAXED)) {
        return CURVELANE_OK;
    }
    if (!cpu_has(candidate->needs)) {
        return CURVELANE_UNSUPPORTED_CPU;
    }
    if (candidate->needs >= CPU_AVX512F && !passes_self_test(candidate)) {
        return CURVELANE_SELF_TEST_FAILED;
    }
    __atomic_store_n(usable, candidate, __ATOMIC_RELAXED);
    return CURVELANE_OK;
}

/* Each curve's last back end needs nothing, so the search ends. */
static const backend *best_backend(curvelane_curve curve) {
    const backend *candidate = BACKENDS;
    while (candidate->curve != curve || backend_check(candidate) != CURVELANE_OK) {
        candidate++;
    }
    return candidate;
}

static const backend *current_backend(curvelane_curve curve) {
    const backend *current = __atomic_load_n(&in_use[curve], __ATOMIC_RELAXED);
    if (current) {
        return current;
    }
    /* A choice that another thread has made meanwhile stands. */
    const backend *best = best_backend(curve);
    return __atomic_compare_exchange_n(&in_use[curve], &current, best, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED)
               ? best
               : current;
}

size_t curvelane_private_dispatch(curvelane_curve curve) {
    return (size_t)(current_backend(curve) - BACKENDS);
}

const char *curvelane_backend(curvelane_curve curve) {
    return backend_at(curve, 0) ? current_backend(curve)->name : NULL;
}

const char *curvelane_backend_at(curvelane_curve curve, size_t index) {
    const backend *found = backend_at(curve, index);
    return found ? found->name : NULL;
}

int curvelane_use_backend(curvelane_curve curve, const char *name) {
    for (const backend *candidate = BACKENDS; candidate < BACKENDS + BACKEND_COUNT; candidate++) {
        if (candidate->curve == curve && (!name || strcmp(name, candidate->name) == 0)) {
            const int code = name ? backend_check(candidate) : CURVELANE_OK;
            if (code == CURVELANE_OK) {
                __atomic_store_n(&in_use[curve], name ? candidate : NULL, __ATOMIC_RELAXED);
            }
            return code;
        }
    }
    return CURVELANE_UNKNOWN_BACKEND;
}
