/* Marks secret keys as undefined, so that Valgrind or MemorySanitizer reports any branch or address that depends on
 * one. Prints each back end that it ran. With an argument it also leaks a result on purpose, which must be reported. */
#include "support.h"

#ifdef USE_MEMORY_SANITIZER
#include <sanitizer/msan_interface.h>
#define MARK_SECRET(object) __msan_allocated_memory(&(object), sizeof(object))
#define MARK_PUBLIC(object) __msan_unpoison(&(object), sizeof(object))
#else
#include <valgrind/memcheck.h>
#define MARK_SECRET(object) VALGRIND_MAKE_MEM_UNDEFINED(&(object), sizeof(object))
#define MARK_PUBLIC(object) VALGRIND_MAKE_MEM_DEFINED(&(object), sizeof(object))
#endif

/* Eight lanes and one more. */
enum { BATCH = 9 };

static bool leaks;

/* Whether a key was refused is public, once the library has returned. */
static void expect_success(long code) {
    MARK_PUBLIC(code);
    EXPECT(code == 0);
}

static void run_with_tainted_secrets(curvelane_curve curve) {
    uint8_t secrets[BATCH * 32], peers[BATCH * 32], outputs[BATCH * 32];
    fill_bytes(secrets, sizeof secrets, 1);
    fill_bytes(peers, sizeof peers, 2);
    MARK_SECRET(secrets);
    if (curve == CURVELANE_X25519) {
        expect_success((long)curvelane_x25519_batch(outputs, secrets, peers, BATCH));
    }

    const size_t lengths[] = {CURVES[curve].public_length, 67};
    for (int i = 0; i < (curve == CURVELANE_P521 ? 2 : 1); i++) {
        expect_success(public_key(curve, peers, lengths[i], secrets));
        MARK_PUBLIC(peers);
        expect_success(shared_secret(curve, outputs, secrets, peers, lengths[i]));
    }
    if (leaks && outputs[0] % 2 == 0) {
        puts("even");
    }
    printf("%s\n", curvelane_backend(curve));
}

static void run_on_both_tables(curvelane_curve curve) {
    run_with_tainted_secrets(curve);
    reach_large_table(curve);
    run_with_tainted_secrets(curve);
}

int main(int argc, char **argv) {
    (void)argv;
    leaks = argc > 1;
    for_every_backend(run_on_both_tables);
    return 0;
}
