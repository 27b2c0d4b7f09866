/* The real BIP 340 code on a toy curve, where a zero nonce, a zero challenge and a sum that is the identity are common.
 */
/* lint-flags: -DDOUBLING="group/jacobian_double.h" */
#include "toy_group.h"

#include "protocol/bip340.h"

/* The multiple of the base point that has this x and an even y, or 0 if there is none. */
static uint32_t lifted[1 << 16];

static uint32_t number_at(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 8 | bytes[1];
}

/* By the definition, on the multipliers of the points. */
static bool is_valid(const signature_task *task) {
    hash h;
    uint8_t digest[HASH_BYTES];
    bip340_begin(&h, task);
    hash_final(digest, &h);
    const uint32_t e = number_at(digest) >> 6, s = number_at(&task->signature[2]);
    const uint32_t d = lifted[number_at(task->public_key)], k = lifted[number_at(task->signature)];
    return d != 0 && k != 0 && s == (k + e * d) % TOY_ORDER;
}

/* Each of the three ways to verify must agree with the definition. */
static void check_verifying(const signature_task *task) {
    const bool expected = is_valid(task);
    prepared_key key;
    schnorr_equation equation;
    expect(bip340_verify_vartime(task, NULL) == expected);
    expect((bip340_prepare_vartime(&key, task) == STATUS_OK && bip340_verify_vartime(task, &key)) == expected);
    bip340_read_equation_vartime(&equation, task);
    expect((equation.is_well_formed && schnorr_holds_vartime(&equation)) == expected);
}

int main(void) {
    long without_nonce = 0;
    list_multiples_and_inverses();
    for (uint32_t k = 1; k < TOY_ORDER; k++) {
        lifted[multiples[k].x] |= multiples[k].y % 2 == 0 ? k : 0;
    }

    for (int d = 1; d < TOY_ORDER; d++) {
        for (int aux = 0; aux < 16; aux++) {
            signature_task task = {.secret = {(uint8_t)(d >> 8), (uint8_t)d}, .extra = {(uint8_t)aux}};
            const status verdict = bip340_sign(&task);
            without_nonce += verdict == STATUS_NO_NONCE;
            expect(number_at(task.public_key) == multiples[d].x);
            expect(verdict == STATUS_OK ? is_valid(&task) : number_at(task.signature) == 0);
            check_verifying(&task);
        }
    }

    /* A third of all r and s of ten bits, with a key that varies and is often no point. */
    for (uint32_t pair = 0; pair < 1 << 20; pair += 3) {
        const uint32_t r = pair >> 10, s = pair & 1023, x = pair % 1021;
        const signature_task task = {
            .public_key = {(uint8_t)(x >> 8), (uint8_t)x},
            .signature = {(uint8_t)(r >> 8), (uint8_t)r, (uint8_t)(s >> 8), (uint8_t)s},
        };
        check_verifying(&task);
    }
    printf("{\"withoutNonce\": %ld, \"right\": %ld, \"wrong\": %ld}\n", without_nonce, right, wrong);
    return 0;
}
