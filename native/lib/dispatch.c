/* The table of back ends, and the choice among them. */
#include <string.h>

#include "lib/backend.h"
#include "x86/cpu.h"

typedef struct {
    curvelane_curve curve;
    unsigned needs;
    const char *name;
    backend_function *run;
} backend;

#define BACKEND(curve, needs, name, function) backend_function function; /* NOLINT(bugprone-macro-parentheses) */
#include "generated/backends.gen.h"
#undef BACKEND

static const backend BACKENDS[] = {
#define BACKEND(curve, needs, name, function) {curve, needs, name, function},
#include "generated/backends.gen.h"
};

#define BACKEND_COUNT (sizeof BACKENDS / sizeof BACKENDS[0])
#define CURVE_COUNT (CURVELANE_E521 + 1)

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

/* The AVX-512 code is tested under emulation only, so it must show that it works on this CPU before it gets a key. */
static int backend_check(const backend *candidate) {
    const backend **usable = &found_usable[candidate - BACKENDS];
    if (__atomic_load_n(usable, __ATOMIC_RELAXED)) {
        return CURVELANE_OK;
    }
    if (!cpu_has(candidate->needs)) {
        return CURVELANE_UNSUPPORTED_CPU;
    }
    if (candidate->needs >= CPU_AVX512F && !curvelane_private_self_test(candidate->curve, candidate->run)) {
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

backend_function *curvelane_private_dispatch(curvelane_curve curve) {
    return current_backend(curve)->run;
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
