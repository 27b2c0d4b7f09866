/* The real ECDSA code on the toy curve, where a zero r or s, an x above the order and a refused nonce are all common.
 */
/* lint-flags: -DDOUBLING="group/jacobian_double.h" */
#include "toy_group.h"

/* Signing declassifies once for each nonce. */
static int nonces_drawn;
#define declassify(mask) (nonces_drawn++, declassify(mask))

#include "protocol/ecdsa.h"

/* The x of [k]G modulo the order, or 0 for the identity. */
static uint32_t r_of(uint32_t k) {
    return k % TOY_ORDER == 0 ? 0 : (uint32_t)multiples[k % TOY_ORDER].x % TOY_ORDER;
}

static uint32_t id_of(uint32_t k) {
    return (uint32_t)multiples[k].y % 2 + (multiples[k].x >= TOY_ORDER ? 2 : 0);
}

/* Every r with every id, s and a few digests, among them the one that makes the key the identity. */
static void check_recovering(void) {
    static uint32_t nonces[TOY_ORDER][4];
    for (uint32_t k = 1; k < TOY_ORDER; k++) {
        nonces[r_of(k)][id_of(k)] = k;
    }
    for (uint32_t index = 4; index < 4 * TOY_ORDER; index++) {
        const uint32_t r = index / 4, id = index % 4, k = nonces[r][id];
        for (uint32_t s = 1; s < TOY_ORDER; s += k ? 1 : 97) {
            const uint32_t e = s % 8 == 0 ? s * k % TOY_ORDER : (r + 3 * s) % TOY_ORDER;
            const uint32_t d = k ? (s * k + TOY_ORDER - e) * inverses[r] % TOY_ORDER : 0;
            ecdsa_signature signature = {{{r}}, {{s}}, id};
            affine q;
            const bool is_found = ecdsa_find_key_vartime(&q, &signature, &(scalar){{e}});
            expect(is_found == (d != 0));
            if (is_found) {
                uint8_t expected[GROUP_BYTES], actual[GROUP_BYTES];
                encode(expected, (int)d);
                group_encode(actual, &q);
                expect(memcmp(actual, expected, GROUP_BYTES) == 0);
                signature.recovery_id ^= s % 4;
                expect(ecdsa_holds_vartime(&signature, &(scalar){{e}}, &q, NULL, true) == (s % 4 == 0));
            }
        }
    }
}

/* Every secret with every nonce. The digest varies with both, and makes s zero now and then. */
static void check_signing(void) {
    for (uint32_t d = 1; d < TOY_ORDER; d++) {
        for (uint32_t k = 0; k < TOY_ORDER; k++) {
            const uint32_t e = (3 * d + k) % TOY_ORDER;
            const uint32_t r = r_of(k);
            const uint32_t s = (e + r * d) * inverses[k] % TOY_ORDER;
            ecdsa_signature made;
            const mask_t is_signature = ecdsa_sign_with_nonce(&made, &(scalar){{d}}, &(scalar){{e}}, &(scalar){{k}});
            expect(r == 0 || s == 0 ? !is_signature : is_signature && made.r.word[0] == r && made.s.word[0] == s);
            expect(k == 0 || made.recovery_id == id_of(k));
        }
    }
}

/* Verifies with the key [d]G, for every `step`th u and v. Each sum meets its right r, and then another. */
static void check_verifying(uint32_t d, uint32_t step) {
    uint8_t key[TOY_POINT_BYTES];
    affine q;
    prepared_key tables;
    encode(key, (int)d);
    expect(group_decode_vartime(&q, key, sizeof key) == STATUS_OK);
    group_prepare_vartime(&tables.tables, &q);
    for (uint32_t pair = d % step; pair < TOY_ORDER * (TOY_ORDER - 1); pair += step) {
        const uint32_t u = pair % TOY_ORDER;
        const uint32_t v = pair / TOY_ORDER + 1;
        const uint32_t right_r = r_of(u + v * d);
        for (int is_prepared = 0; is_prepared < 2; is_prepared++) {
            const uint32_t candidates[2] = {right_r ? right_r : 1, pair % (TOY_ORDER - 1) + 1};
            for (int i = 0; i < 2; i++) {
                const uint32_t r = candidates[i];
                const uint32_t s = r * inverses[v] % TOY_ORDER;
                const ecdsa_signature signature = {{{r}}, {{s}}, 0};
                const scalar e = {{u * s % TOY_ORDER}};
                expect(ecdsa_holds_vartime(&signature, &e, &q, is_prepared ? &tables : NULL, false) == (r == right_r));
            }
        }
    }
}

/* Prints each secret's signature on the empty message, and the number of nonces that it took. */
static void print_signatures(void) {
    for (int d = 1; d < TOY_ORDER; d++) {
        signature_task task = {.secret = {(uint8_t)(d >> 8), (uint8_t)d}};
        nonces_drawn = 0;
        expect(ecdsa_sign(&task) == STATUS_OK);
        const uint8_t *bytes = task.signature;
        printf("%s[\"%02x%02x%02x%02x\", %d]", d > 1 ? ", " : "", bytes[0], bytes[1], bytes[2], bytes[3], nonces_drawn);
    }
}

int main(void) {
    list_multiples_and_inverses();
    check_signing();
    check_recovering();
    /* Every sum for one key, and one in a thousand for each other key. */
    for (uint32_t d = 1; d < TOY_ORDER; d++) {
        check_verifying(d, d == 123 ? 1 : 1009);
    }
    printf("{\"signatures\": [");
    print_signatures();
    printf("], \"right\": %ld, \"wrong\": %ld}\n", right, wrong);
    return 0;
}
