/* The system's OpenSSL on P-521, with both keys imported. Prints the least microseconds that a shared
 * secret took. */
#include <openssl/evp.h>
#include <stdio.h>
#include <time.h>

/* A sample lasts about as long as one of bench/measure.ts. */
enum { SAMPLES = 1000, REPEATS = 6 };

static double microseconds(void) {
    struct timespec now;
    (void)timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

int main(void) {
    EVP_PKEY *pair = EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-521");
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new(pair, NULL);
    if (EVP_PKEY_derive_init(context) != 1 || EVP_PKEY_derive_set_peer(context, pair) != 1) {
        return 1;
    }
    double least = 0;
    for (int i = 0; i < SAMPLES; i++) {
        unsigned char shared[66];
        size_t length = sizeof shared;
        const double start = microseconds();
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            if (EVP_PKEY_derive(context, shared, &length) != 1) {
                return 1;
            }
        }
        const double elapsed = (microseconds() - start) / REPEATS;
        least = i == 0 || elapsed < least ? elapsed : least;
    }
    printf("%f\n", least);
    return 0;
}
