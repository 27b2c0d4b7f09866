/* The real ECDSA code on the toy curve, where a zero r or s, an x above the order and a refused nonce are all common.
 */
#include "toy_curve.h"

#define HASH_BITS 256
#define WINDOW_BITS 3
#define BASE_PASSES 2
#define VERIFY_PARTS 2
#define VERIFY_BASE_WIDTH 6

#define SCALAR_BITS 10
#define SCALAR_WORDS 1
#define TOY_R ((UINT64_C(1) << 32) % TOY_ORDER)
#define SCALAR_ORDER_WORDS {TOY_ORDER}
#define SCALAR_R_WORDS {TOY_R}
#define SCALAR_R_SQUARED_WORDS {TOY_R * TOY_R % TOY_ORDER}

/* inverses[k] = 1 / k modulo the order. */
static uint32_t inverses[TOY_ORDER];

static void scalar_row(uint32_t r[1], const uint32_t t[1], const uint32_t x[1], const uint32_t y[1]) {
    r[0] = (uint32_t)((t[0] + (uint64_t)x[0] * y[0]) * inverses[TOY_R] % TOY_ORDER);
}

#include "group/jacobian_vartime.h"
#include "protocol/ecdsa.h"

static long right, wrong;

static void expect(bool holds) {
    *(holds ? &right : &wrong) += 1;
}

/* The x of [k]G modulo the order, or 0 for the identity. */
static uint32_t r_of(uint32_t k) {
    return k % TOY_ORDER == 0 ? 0 : (uint32_t)multiples[k % TOY_ORDER].x % TOY_ORDER;
}

/* Every secret with every nonce. The digest varies with both, and makes s zero now and then. */
static void check_signing(void) {
    for (uint32_t d = 1; d < TOY_ORDER; d++) {
        for (uint32_t k = 0; k < TOY_ORDER; k++) {
            const uint32_t e = (3 * d + k) % TOY_ORDER;
            const uint32_t r = r_of(k);
            const uint32_t s = (e + r * d) * inverses[k] % TOY_ORDER;
            ecdsa_signature made;
            const mask_t is_signature = ecdsa_sign(&made, &(scalar){{d}}, &(scalar){{e}}, &(scalar){{k}});
            expect(r == 0 || s == 0 ? !is_signature : is_signature && made.r.word[0] == r && made.s.word[0] == s);
        }
    }
}

/* Verifies with the key [d]G, for every `step`th u and v. Each sum meets its right r, and then another. */
static void check_verifying(uint32_t d, uint32_t step) {
    uint8_t key[TOY_POINT_BYTES];
    prepared_key tables;
    encode(key, (int)d);
    expect(ecdsa_read_key_vartime(tables.multiples, VERIFY_PARTS, key, sizeof key) == STATUS_OK);
    for (uint32_t pair = d % step; pair < TOY_ORDER * (TOY_ORDER - 1); pair += step) {
        const uint32_t u = pair % TOY_ORDER;
        const uint32_t v = pair / TOY_ORDER + 1;
        const uint32_t right_r = r_of(u + v * d);
        for (int parts = 1; parts <= VERIFY_PARTS; parts++) {
            const uint32_t candidates[2] = {right_r ? right_r : 1, pair % (TOY_ORDER - 1) + 1};
            for (int i = 0; i < 2; i++) {
                const uint32_t r = candidates[i];
                const uint32_t s = r * inverses[v] % TOY_ORDER;
                const ecdsa_signature signature = {{{r}}, {{s}}};
                const scalar e = {{u * s % TOY_ORDER}};
                expect(ecdsa_holds_vartime(&signature, &e, tables.multiples, parts) == (r == right_r));
            }
        }
    }
}

/* Prints each secret's signature on the empty message, and the number of nonces that it took. */
static void print_signatures(void) {
    for (int d = 1; d < TOY_ORDER; d++) {
        signature_task task = {.secret = {(uint8_t)(d >> 8), (uint8_t)d}};
        int nonces = 1;
        sign_begin(&task, 0);
        sign_again(&task);
        while (sign_finish(&task, 0) == STATUS_RETRY) {
            expect(bytes_are_zero(task.signature, SIGNATURE_BYTES) != 0);
            nonces++;
        }
        const uint8_t *bytes = task.signature;
        printf("%s[\"%02x%02x%02x%02x\", %d]", d > 1 ? ", " : "", bytes[0], bytes[1], bytes[2], bytes[3], nonces);
    }
}

int main(void) {
    list_multiples();
    for (uint32_t k = 1; k < TOY_ORDER; k++) {
        while (k * inverses[k] % TOY_ORDER != 1) {
            inverses[k]++;
        }
    }

    check_signing();
    /* Every sum for one key, and one in a thousand for each other key. */
    for (uint32_t d = 1; d < TOY_ORDER; d++) {
        check_verifying(d, d == 123 ? 1 : 1009);
    }
    printf("{\"signatures\": [");
    print_signatures();
    printf("], \"right\": %ld, \"wrong\": %ld}\n", right, wrong);
    return 0;
}
