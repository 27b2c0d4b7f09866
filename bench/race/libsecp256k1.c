/* libsecp256k1 at the duels of secp256k1.ts, from bytes in to bytes out. Their inputs come on the
 * standard input with curvelane's answers, which every call must match. */
#include "stopwatch.h"
#include <secp256k1_ecdh.h>
#include <secp256k1_recovery.h>
#include <secp256k1_schnorrsig.h>
#include <string.h>

enum { KEYS = 64, SAMPLES = 150 };

static struct vector {
    unsigned char secret_key[32], public_key[33], x_only_key[32], peer_key[65], shared[32];
    unsigned char digest[32], signature[64], recoverable[65], schnorr_signature[64];
} vectors[KEYS];

static secp256k1_context *context;

static bool is_public_key(const secp256k1_pubkey *point, const struct vector *v) {
    unsigned char bytes[sizeof v->public_key];
    size_t length = sizeof bytes;
    return secp256k1_ec_pubkey_serialize(context, bytes, &length, point, SECP256K1_EC_COMPRESSED) &&
           memcmp(bytes, v->public_key, sizeof bytes) == 0;
}

static bool public_key(int call) {
    const struct vector *v = &vectors[call];
    secp256k1_pubkey point;
    return secp256k1_ec_pubkey_create(context, &point, v->secret_key) && is_public_key(&point, v);
}

/* In place of the hash that the library would apply. */
static int copy_x(unsigned char *shared, const unsigned char *x, const unsigned char *y, void *data) {
    (void)y;
    (void)data;
    memcpy(shared, x, 32);
    return 1;
}

static bool shared_secret(int call) {
    const struct vector *v = &vectors[call];
    secp256k1_pubkey peer;
    unsigned char shared[sizeof v->shared];
    return secp256k1_ec_pubkey_parse(context, &peer, v->peer_key, sizeof v->peer_key) &&
           secp256k1_ecdh(context, shared, &peer, v->secret_key, copy_x, NULL) &&
           memcmp(shared, v->shared, sizeof shared) == 0;
}

static bool ecdsa_sign(int call) {
    const struct vector *v = &vectors[call];
    secp256k1_ecdsa_signature signature;
    unsigned char bytes[sizeof v->signature];
    return secp256k1_ecdsa_sign(context, &signature, v->digest, v->secret_key, NULL, NULL) &&
           secp256k1_ecdsa_signature_serialize_compact(context, bytes, &signature) &&
           memcmp(bytes, v->signature, sizeof bytes) == 0;
}

static bool ecdsa_verify(int call) {
    const struct vector *v = &vectors[call];
    secp256k1_pubkey point;
    secp256k1_ecdsa_signature signature;
    return secp256k1_ec_pubkey_parse(context, &point, v->public_key, sizeof v->public_key) &&
           secp256k1_ecdsa_signature_parse_compact(context, &signature, v->signature) &&
           secp256k1_ecdsa_verify(context, &signature, v->digest, &point);
}

static bool ecdsa_recover(int call) {
    const struct vector *v = &vectors[call];
    const int id = v->recoverable[64];
    secp256k1_ecdsa_recoverable_signature signature;
    secp256k1_pubkey point;
    return secp256k1_ecdsa_recoverable_signature_parse_compact(context, &signature, v->recoverable, id) &&
           secp256k1_ecdsa_recover(context, &point, &signature, v->digest) && is_public_key(&point, v);
}

static bool schnorr_sign(int call) {
    static const unsigned char auxiliary[32];
    const struct vector *v = &vectors[call];
    secp256k1_keypair pair;
    unsigned char bytes[sizeof v->schnorr_signature];
    return secp256k1_keypair_create(context, &pair, v->secret_key) &&
           secp256k1_schnorrsig_sign32(context, bytes, v->digest, &pair, auxiliary) &&
           memcmp(bytes, v->schnorr_signature, sizeof bytes) == 0;
}

static bool schnorr_verify(int call) {
    const struct vector *v = &vectors[call];
    secp256k1_xonly_pubkey point;
    return secp256k1_xonly_pubkey_parse(context, &point, v->x_only_key) &&
           secp256k1_schnorrsig_verify(context, v->schnorr_signature, v->digest, sizeof v->digest, &point);
}

int main(void) {
    if (fread(vectors, sizeof vectors, 1, stdin) != 1) {
        return 1;
    }
    context = secp256k1_context_create(SECP256K1_CONTEXT_NONE);
    report("Public key", public_key, KEYS, SAMPLES);
    report("Shared secret", shared_secret, KEYS, SAMPLES);
    report("ECDSA sign", ecdsa_sign, KEYS, SAMPLES);
    report("ECDSA verify", ecdsa_verify, KEYS, SAMPLES);
    report("ECDSA recover", ecdsa_recover, KEYS, SAMPLES);
    report("BIP 340 sign", schnorr_sign, KEYS, SAMPLES);
    report("BIP 340 verify", schnorr_verify, KEYS, SAMPLES);
    /* The library has no batches, so it verifies one by one. */
    report("BIP 340 batch", schnorr_verify, KEYS, SAMPLES);
    return 0;
}
