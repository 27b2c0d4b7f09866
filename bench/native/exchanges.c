/* The library's public functions on every back end. Each result becomes the next secret key. */
#include "contender.h"

enum { BATCH = 64 };

static void chain(curvelane_curve curve, bool makes_public_keys, size_t count) {
    static sample_exchange samples[CURVE_COUNT];
    sample_exchange *sample = &samples[curve];
    if (sample->secret[0] == 0) {
        *sample = sample_for(curve);
    }
    const size_t length = CURVES[curve].public_length;
    for (size_t i = 0; i < count; i++) {
        uint8_t output[MAX_PUBLIC];
        const int code = makes_public_keys ? public_key(curve, output, length, sample->secret)
                                           : shared_secret(curve, output, sample->secret, sample->peer, length);
        EXPECT(code == CURVELANE_OK);
        memcpy(sample->secret + 1, output + 1, CURVES[curve].secret_length - 1);
    }
}

#define CHAINS(name, curve)                                                                                            \
    static void name##_prepare(void) {                                                                                 \
        reach_large_table(curve);                                                                                      \
    }                                                                                                                  \
    static void name##_shared(size_t count) {                                                                          \
        chain(curve, false, count);                                                                                    \
    }                                                                                                                  \
    static void name##_public(size_t count) {                                                                          \
        chain(curve, true, count);                                                                                     \
    }

CHAINS(x25519, CURVELANE_X25519)
CHAINS(p521, CURVELANE_P521)
CHAINS(e521, CURVELANE_E521)

static uint8_t batch_secrets[BATCH * 32];
static uint8_t batch_peers[BATCH * 32];

static void x25519_batch(size_t count) {
    for (size_t i = 0; i < count; i++) {
        EXPECT(curvelane_x25519_batch(batch_secrets, batch_secrets, batch_peers, BATCH) == 0);
    }
}

static void enter_backends(const char *group, curvelane_curve curve, void (*run)(size_t), size_t operations,
                           void (*prepare)(void)) {
    const char *name;
    for (size_t i = 0; (name = curvelane_backend_at(curve, i)); i++) {
        enter_contender(&(contender){group, name, run, operations, name, curve, prepare});
    }
}

__attribute__((constructor)) static void enter_contenders(void) {
    fill_bytes(batch_secrets, sizeof batch_secrets, 3);
    fill_bytes(batch_peers, sizeof batch_peers, 4);
    enter_backends("X25519 shared secret", CURVELANE_X25519, x25519_shared, 1, NULL);
    enter_backends("X25519 batch of 64, each", CURVELANE_X25519, x25519_batch, BATCH, NULL);
    enter_backends("X25519 public key", CURVELANE_X25519, x25519_public, 1, x25519_prepare);
    enter_backends("P-521 shared secret", CURVELANE_P521, p521_shared, 1, NULL);
    enter_backends("P-521 public key", CURVELANE_P521, p521_public, 1, p521_prepare);
    enter_backends("E-521 shared secret", CURVELANE_E521, e521_shared, 1, NULL);
    enter_backends("E-521 public key", CURVELANE_E521, e521_public, 1, e521_prepare);
}
