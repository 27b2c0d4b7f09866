/* Times a chain of products on one generated kernel, and prints the fastest nanoseconds for each and then the result.
 * lint-flags: -include generated/kernels/p221_4x56.gen.h */
#include <stdio.h>
#include <time.h>

#include "field/products_single.h"

enum { ROUNDS = 100, CHAIN_LENGTH = 20000 };

static double nanoseconds(void) {
    struct timespec now;
    (void)timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

int main(void) {
    uint8_t bytes[FE_BYTES];
    fe x, y;
    for (size_t i = 0; i < FE_BYTES; i++) {
        bytes[i] = (uint8_t)(37 * i + 11 + opaque_zero());
    }
    fe_from_bytes(&y, bytes);
    x = y;

    double fastest = 1e18;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = nanoseconds();
        for (int i = 0; i < CHAIN_LENGTH; i++) {
            fe_mul(&x, &x, &y);
        }
        const double elapsed = nanoseconds() - start;
        fastest = elapsed < fastest ? elapsed : fastest;
    }

    fe_to_bytes(bytes, &x);
    printf("%.2f ", fastest / CHAIN_LENGTH);
    for (size_t i = 0; i < FE_BYTES; i++) {
        printf("%02x", bytes[i]);
    }
    return 0;
}
