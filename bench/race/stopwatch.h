/* Times a peer in C by the method of bench/measure.ts: the fastest of many short samples. */
#pragma once
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double microseconds(void) {
    struct timespec now;
    (void)timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* Calls run(0) to run(calls - 1) in each sample, and prints the name, a tab and the least microseconds
 * for one call. If a call returns false, the program fails. */
static void report(const char *name, bool (*run)(int call), int calls, int samples) {
    double least = 0;
    for (int sample = 0; sample < samples; sample++) {
        const double start = microseconds();
        for (int call = 0; call < calls; call++) {
            if (!run(call)) {
                (void)fprintf(stderr, "%s: the call failed, or its answer is wrong\n", name);
                exit(1);
            }
        }
        const double elapsed = (microseconds() - start) / calls;
        least = sample == 0 || elapsed < least ? elapsed : least;
    }
    printf("%s\t%f\n", name, least);
}
