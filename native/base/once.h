/* Builds a shared table on first use. */
#pragma once

#include "base/compiler.h"

typedef enum { ONCE_NEW, ONCE_RUNNING, ONCE_DONE } once_state;

/* Calls build() if no caller has yet. Returns whether the table is complete; if not, the caller must do without it.
 *
 * Nobody waits for another thread's build, because that thread may never finish: it does not exist in a child that was
 * forked meanwhile, and it may be the very thread that a signal handler has interrupted. */
/* NOLINTNEXTLINE(readability-non-const-parameter): the check does not see atomic stores. */
static ALWAYS_INLINE bool once_try(once_state *state, void (*build)(void)) {
#ifdef __wasm__
    /* One thread, and an instance that was interrupted is never used again. */
    if (*state == ONCE_NEW) {
        build();
        *state = ONCE_DONE;
    }
    return true;
#else
    once_state seen = __atomic_load_n(state, __ATOMIC_ACQUIRE);
    if (seen == ONCE_NEW &&
        __atomic_compare_exchange_n(state, &seen, ONCE_RUNNING, false, __ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE)) {
        build();
        __atomic_store_n(state, ONCE_DONE, __ATOMIC_RELEASE);
        return true;
    }
    return seen == ONCE_DONE;
#endif
}

/* Counts a call, and returns whether `limit` calls came before it. Threads that race may lose a count, which is
 * harmless. */
/* NOLINTNEXTLINE(readability-non-const-parameter): the check does not see atomic stores. */
static ALWAYS_INLINE bool calls_have_reached(int *calls, int limit) {
    const int before = __atomic_load_n(calls, __ATOMIC_RELAXED);
    if (before < limit) {
        __atomic_store_n(calls, before + 1, __ATOMIC_RELAXED);
    }
    return before >= limit;
}
