/* OpenSSL or aws-lc, named by PEER. For shared secrets, their keys are imported before the timing, and so are not
 * chained: that leaves out the decoding and validation that this library's figures include. Public keys run from bytes
 * to bytes, and each becomes the next secret. */
/* lint-flags: -DPEER="OpenSSL" */
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/bn.h>
#include <openssl/ec.h>
#include <openssl/ecdh.h>
#include <openssl/evp.h>
#include <openssl/objects.h>

#ifdef OPENSSL_IS_AWSLC
#include <openssl/curve25519.h>
#endif

#include "contender.h"

static uint8_t shared[MAX_SECRET];
static EVP_PKEY_CTX *x25519_context;
static EC_KEY *p521_secret;
static EC_POINT *p521_peer;

static void x25519_run(size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t length = 32;
        EXPECT(EVP_PKEY_derive(x25519_context, shared, &length) == 1);
    }
}

static void x25519_prepare(void) {
    const sample_exchange sample = sample_for(CURVELANE_X25519);
    EVP_PKEY *secret = EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, NULL, sample.secret, 32);
    EVP_PKEY *peer = EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, NULL, sample.peer, 32);
    x25519_context = EVP_PKEY_CTX_new(secret, NULL);
    EXPECT(EVP_PKEY_derive_init(x25519_context) == 1 && EVP_PKEY_derive_set_peer(x25519_context, peer) == 1);
    x25519_run(1);
    EXPECT(memcmp(shared, sample.shared, 32) == 0);
}

static void p521_run(size_t count) {
    for (size_t i = 0; i < count; i++) {
        EXPECT(ECDH_compute_key(shared, 66, p521_peer, p521_secret, NULL) == 66);
    }
}

static void p521_prepare(void) {
    const sample_exchange sample = sample_for(CURVELANE_P521);
    p521_secret = EC_KEY_new_by_curve_name(NID_secp521r1);
    const EC_GROUP *group = EC_KEY_get0_group(p521_secret);
    p521_peer = EC_POINT_new(group);
    EXPECT(EC_KEY_set_private_key(p521_secret, BN_bin2bn(sample.secret, 66, NULL)) == 1);
    EXPECT(EC_POINT_oct2point(group, p521_peer, sample.peer, 133, NULL) == 1);
    p521_run(1);
    EXPECT(memcmp(shared, sample.shared, 66) == 0);
}

static uint8_t x25519_key[32];

/* OpenSSL has no call for this but the import of a secret key. */
static void x25519_public_run(size_t count) {
    for (size_t i = 0; i < count; i++) {
#ifdef OPENSSL_IS_AWSLC
        uint8_t output[32];
        X25519_public_from_private(output, x25519_key);
        memcpy(x25519_key, output, sizeof output);
#else
        size_t length = sizeof x25519_key;
        EVP_PKEY *pair = EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, NULL, x25519_key, length);
        EXPECT(EVP_PKEY_get_raw_public_key(pair, x25519_key, &length) == 1);
        EVP_PKEY_free(pair);
#endif
    }
}

static void x25519_public_prepare(void) {
    const sample_exchange sample = sample_for(CURVELANE_X25519);
    memcpy(x25519_key, sample.secret, sizeof x25519_key);
    x25519_public_run(1);
    EXPECT(memcmp(x25519_key, sample.public_key, sizeof x25519_key) == 0);
}

static struct {
    EC_GROUP *group;
    EC_POINT *point;
    BIGNUM *scalar;
    BN_CTX *scratch;
    uint8_t secret[66], encoded[133];
} p521;

static void p521_public_run(size_t count) {
    for (size_t i = 0; i < count; i++) {
        EXPECT(BN_bin2bn(p521.secret, sizeof p521.secret, p521.scalar) != NULL);
        EXPECT(EC_POINT_mul(p521.group, p521.point, p521.scalar, NULL, NULL, p521.scratch) == 1);
        const size_t length = EC_POINT_point2oct(p521.group, p521.point, POINT_CONVERSION_UNCOMPRESSED, p521.encoded,
                                                 sizeof p521.encoded, p521.scratch);
        EXPECT(length == sizeof p521.encoded);
        memcpy(p521.secret + 1, p521.encoded + 1, sizeof p521.secret - 1);
    }
}

static void p521_public_prepare(void) {
    const sample_exchange sample = sample_for(CURVELANE_P521);
    p521.group = EC_GROUP_new_by_curve_name(NID_secp521r1);
    p521.point = EC_POINT_new(p521.group);
    p521.scalar = BN_new();
    p521.scratch = BN_CTX_new();
    memcpy(p521.secret, sample.secret, sizeof p521.secret);
    p521_public_run(1);
    EXPECT(memcmp(p521.encoded, sample.public_key, sizeof p521.encoded) == 0);
}

ENTER_CONTENDERS({"X25519 public key", PEER, x25519_public_run, 1, .prepare = x25519_public_prepare},
                 {"P-521 public key", PEER, p521_public_run, 1, .prepare = p521_public_prepare},
                 {"X25519 shared secret", PEER, x25519_run, 1, .prepare = x25519_prepare},
                 {"P-521 shared secret", PEER, p521_run, 1, .prepare = p521_prepare})
