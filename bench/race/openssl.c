/* The system's OpenSSL on P-521, with both keys imported. */
#include "stopwatch.h"
#include <openssl/evp.h>

/* A sample lasts about as long as one of bench/measure.ts. */
enum { CALLS = 6, SAMPLES = 1000 };

static EVP_PKEY_CTX *context;

static bool shared_secret(int call) {
    (void)call;
    unsigned char shared[66];
    size_t length = sizeof shared;
    return EVP_PKEY_derive(context, shared, &length) == 1;
}

int main(void) {
    EVP_PKEY *pair = EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-521");
    context = EVP_PKEY_CTX_new(pair, NULL);
    if (EVP_PKEY_derive_init(context) != 1 || EVP_PKEY_derive_set_peer(context, pair) != 1) {
        return 1;
    }
    report("shared secret", shared_secret, CALLS, SAMPLES);
    return 0;
}
