/* The Schnorr signatures of BIP 340, with its names: the secret d, the public key P, the nonce k, the challenge e, and
 * the signature (R, s). P and R are written as x alone, which stands for the point with an even y. protocol/signature.h
 * describes its functions. */
#pragma once

#include "protocol/schnorr_equation.h"
#include "protocol/sec1_numbers.h"
#include "protocol/two_readings.h"

#define BIP340_AUX_BYTES 32

_Static_assert(HASH_BITS == 256, "its hash is SHA-256");
/* NOLINTNEXTLINE(misc-redundant-expression): the two sides differ on other curves. */
_Static_assert(SCALAR_BYTES == FE_BYTES, "a secret, a nonce and an x have one width");
_Static_assert(FE_BYTES <= HASH_BYTES, "a digest masks the whole secret");

typedef enum { TAG_AUX, TAG_NONCE, TAG_CHALLENGE } bip340_tag;

/* Starts a tagged hash. Its first block is the hash of the tag, twice, which is worked out once. */
static NOINLINE void bip340_begin_tagged(hash *h, bip340_tag tag) {
    static const struct {
        uint8_t text[18], length;
    } tags[] = {{"BIP0340/aux", 11}, {"BIP0340/nonce", 13}, {"BIP0340/challenge", 17}};
    static hash starts[3];
    hash *const start = &starts[tag];
    if (start->length == 0) {
        uint8_t digest[HASH_BYTES];
        hash_init(h);
        hash_update(h, tags[tag].text, tags[tag].length);
        hash_final(digest, h);
        hash_init(start);
        hash_update(start, digest, HASH_BYTES);
        hash_update(start, digest, HASH_BYTES);
    }
    *h = *start;
}

/* e = hash(R || P || message). This is all of it but the message. */
static NOINLINE void bip340_begin(hash *h, const signature_task *task) {
    bip340_begin_tagged(h, TAG_CHALLENGE);
    hash_update(h, task->signature, FE_BYTES);
    hash_update(h, task->public_key, FE_BYTES);
}

/* Writes the x of [a]G, and returns whether its y is odd. If so, x stands for [-a]G. Constant time. */
static NOINLINE mask_t bip340_encode_multiple(uint8_t x[FE_BYTES], const scalar *a) {
    affine multiple;
    sec1_multiply_base(&multiple, a);
    coordinate_encode(x, &multiple.x);
    return fe_is_odd(&multiple.y);
}

/* After the key comes a byte that signing needs: the parity of the y of [secret]G. */
static NOINLINE status bip340_public_key(signature_task *task) {
    scalar d;
    const mask_t bad_secret = ~sec1_read_number(&d, task->secret);
    task->public_key[FE_BYTES] = (uint8_t)(bip340_encode_multiple(task->public_key, &d) & 1);
    return (status)(bad_secret & STATUS_BAD_SECRET);
}

/* k = hash((d xor hash(aux)) || P || message). This is all of it but the message. */
static inline void bip340_begin_nonce(hash *h, const scalar *d, const signature_task *task) {
    uint8_t masked[SCALAR_BYTES], pad[HASH_BYTES];
    bip340_begin_tagged(h, TAG_AUX);
    hash_update(h, task->extra, BIP340_AUX_BYTES);
    hash_final(pad, h);
    sec1_write_number(masked, d);
    for (size_t i = 0; i < SCALAR_BYTES; i++) {
        masked[i] ^= pad[i];
    }
    bip340_begin_tagged(h, TAG_NONCE);
    hash_update(h, masked, SCALAR_BYTES);
    hash_update(h, task->public_key, FE_BYTES);
}

static inline status bip340_sign(signature_task *task) {
    scalar d;
    const mask_t bad_secret = ~sec1_read_number(&d, task->secret);
    if (!(task->options & OPTION_KNOWN_KEY)) {
        bip340_public_key(task);
    }
    scalar_negate_if(&d, mask_if_odd(task->public_key[FE_BYTES]));

    /* R = [k]G */
    first_reading of_nonce;
    scalar k;
    bip340_begin_nonce(&of_nonce.before_message, &d, task);
    read_first(&of_nonce, task);
    sec1_read_digest(&k, of_nonce.digest, HASH_BYTES);
    scalar_negate_if(&k, bip340_encode_multiple(task->signature, &k));

    hash challenge;
    uint8_t digest[HASH_BYTES];
    scalar e;
    bip340_begin(&challenge, task);
    const mask_t has_changed = read_again(digest, &challenge, &of_nonce, task);
    sec1_read_digest(&e, digest, HASH_BYTES);

    /* s = k + e d */
    scalar s;
    scalar_mul(&s, &e, &d);
    scalar_add(&s, &s, &k);
    sec1_write_number(&task->signature[FE_BYTES], &s);

    uint64_t verdict = has_changed & STATUS_MESSAGE_CHANGED;
    verdict = mask_select(scalar_is_zero(&k), STATUS_NO_NONCE, verdict);
    verdict = mask_select(bad_secret, STATUS_BAD_SECRET, verdict);
    bytes_clear_if(task->signature, sizeof task->signature, ~mask_if_zero((uint32_t)verdict));
    return (status)verdict;
}

static NOINLINE status bip340_read_key_vartime(affine *p, const signature_task *task) {
    if (!coordinate_decode(&p->x, task->public_key)) {
        return STATUS_NOT_CANONICAL;
    }
    return weierstrass_lift(p, 1, 0) ? STATUS_OK : STATUS_OFF_CURVE;
}

static inline status bip340_prepare_vartime(prepared_key *key, const signature_task *task) {
    affine p;
    const status verdict = bip340_read_key_vartime(&p, task);
    if (verdict == STATUS_OK) {
        group_prepare_vartime(&key->tables, &p);
    }
    return verdict;
}

/* Reads the x of R, s and e. Returns whether the first is below p, and the second below n. */
static NOINLINE bool bip340_read_signature_vartime(fe *r, scalar *s, scalar *e, const signature_task *task) {
    hash challenge;
    uint8_t digest[HASH_BYTES], little_endian[SCALAR_BYTES];
    bip340_begin(&challenge, task);
    message_digest(digest, &challenge, task->message);
    sec1_read_digest(e, digest, HASH_BYTES);
    bytes_reverse(little_endian, &task->signature[FE_BYTES], SCALAR_BYTES);
    return scalar_from_bytes(s, little_endian) && coordinate_decode(r, task->signature);
}

/* Whether [s]G - [e]P has that x and an even y. */
static inline bool bip340_verify_vartime(const signature_task *task, const prepared_key *key) {
    fe r;
    scalar s, e;
    affine p;
    if (!bip340_read_signature_vartime(&r, &s, &e, task) || (!key && bip340_read_key_vartime(&p, task) != STATUS_OK)) {
        return false;
    }
    point sum;
    affine plain;
    scalar_negate(&e, &e);
    signature_sum_vartime(&sum, &s, &e, &p, key);
    group_to_affine(&plain, &sum, 1);
    return !group_is_identity(&sum) && fe_equal(&plain.x, &r) && !fe_is_odd(&plain.y);
}

static inline void bip340_read_equation_vartime(schnorr_equation *equation, const signature_task *task) {
    enum { P, R };
    affine points[2] = {0};
    equation->may_hold = bip340_read_signature_vartime(&points[R].x, &equation->s, &equation->k, task) &&
                         coordinate_decode(&points[P].x, task->public_key) && weierstrass_lift(points, 2, 0);
    equation->a = points[P];
    equation->r = points[R];
}
