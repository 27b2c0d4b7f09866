/* expand_message_xmd of RFC 9380 (section 5.3.1), with its names. Constant time in the message; lengths are public. */
#pragma once

#include "protocol/message.h"

/* Each hash ends with its number, the domain and the domain's length. */
static NOINLINE void expand_finish(uint8_t digest[HASH_BYTES], hash *h, size_t number, const uint8_t *domain,
                                   size_t domain_length) {
    hash_update(h, (const uint8_t[]){(uint8_t)number}, 1);
    hash_update(h, domain, domain_length);
    hash_update(h, (const uint8_t[]){(uint8_t)domain_length}, 1);
    hash_final(digest, h);
}

/* Both lengths are from 1 to 255. */
static NOINLINE void expand_message(uint8_t *bytes, size_t length, const message *m, const uint8_t *domain,
                                    size_t domain_length) {
    static const uint8_t z_pad[HASH_BLOCK_BYTES];
    uint8_t b_0[HASH_BYTES], b_i[HASH_BYTES] = {0};
    hash h;
    hash_init(&h);
    hash_update(&h, z_pad, sizeof z_pad);
    message_absorb(&h, 1, m);
    hash_update(&h, (const uint8_t[]){0, (uint8_t)length}, 2);
    expand_finish(b_0, &h, 0, domain, domain_length);

    for (size_t done = 0; done < length; done += HASH_BYTES) {
        for (size_t i = 0; i < HASH_BYTES; i++) {
            b_i[i] ^= b_0[i];
        }
        hash_init(&h);
        hash_update(&h, b_i, HASH_BYTES);
        expand_finish(b_i, &h, done / HASH_BYTES + 1, domain, domain_length);
        bytes_copy(&bytes[done], b_i, length - done < HASH_BYTES ? length - done : HASH_BYTES);
    }
}

/* What stands for a domain of more than 255 bytes, which is given as the message (section 5.3.3). */
static inline void expand_shorten_domain(uint8_t digest[HASH_BYTES], const message *domain) {
    static const uint8_t prefix[] = "H2C-OVERSIZE-DST-";
    hash h;
    hash_init(&h);
    hash_update(&h, prefix, sizeof prefix - 1);
    message_digest(digest, &h, domain);
}
