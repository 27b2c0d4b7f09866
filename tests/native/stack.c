/* Runs each operation on a stack of its own, twice, with different secrets. The two stacks must end up the same, or
 * something derived from a secret was left there. Prints the deepest use in bytes. */
#include <ucontext.h>

#include "support.h"

enum { STACK_BYTES = 128 * 1024, PAINT = 0xa5, BATCH = 16 };

typedef enum { PUBLIC_KEY, SHARED_SECRET, WHOLE_BATCH, PLANTED_COPY } operation;

static struct {
    curvelane_curve curve;
    operation operation;
    uint8_t secrets[BATCH * 32], peers[BATCH * 32], outputs[BATCH * 32];
} task;

static uint8_t stack[STACK_BYTES] __attribute__((aligned(64)));
static size_t deepest;

static void perform(void) {
    const size_t length = CURVES[task.curve].public_length;
    if (task.operation == PUBLIC_KEY) {
        EXPECT(public_key(task.curve, task.outputs, length, task.secrets) == CURVELANE_OK);
    } else if (task.operation == SHARED_SECRET) {
        EXPECT(shared_secret(task.curve, task.outputs, task.secrets, task.peers, length) == CURVELANE_OK);
    } else if (task.operation == WHOLE_BATCH) {
        EXPECT(curvelane_x25519_batch(task.outputs, task.secrets, task.peers, BATCH) == 0);
    } else {
        uint8_t copy[sizeof task.secrets];
        memcpy(copy, task.secrets, sizeof copy);
        __asm__ volatile("" : : "r"(copy) : "memory");
    }
}

/* Every run starts from the registers saved here, so that only the secret differs. */
static ucontext_t start;

static void run_on_painted_stack(uint32_t seed) {
    static ucontext_t callee;
    static ucontext_t back;
    fill_bytes(task.secrets, sizeof task.secrets, seed);
    memset(stack, PAINT, sizeof stack);
    callee = start;
    callee.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    callee.uc_link = &back;
    makecontext(&callee, perform, 0);
    EXPECT(swapcontext(&back, &callee) == 0);

    size_t untouched = 0;
    while (stack[untouched] == PAINT) {
        untouched++;
    }
    deepest = sizeof stack - untouched > deepest ? sizeof stack - untouched : deepest;
}

static bool leaves_a_trace(operation which) {
    static uint8_t first[STACK_BYTES];
    task.operation = which;
    /* The first use of a back end also builds its table. */
    run_on_painted_stack(1);
    run_on_painted_stack(2);
    memcpy(first, stack, sizeof stack);
    run_on_painted_stack(3000);
    return memcmp(first, stack, sizeof stack) != 0;
}

static void check_backend(curvelane_curve curve) {
    task.curve = curve;
    EXPECT(!leaves_a_trace(PUBLIC_KEY));
    fill_bytes(task.peers, sizeof task.peers, 4);
    memcpy(task.peers, task.outputs, CURVES[curve].public_length);
    EXPECT(!leaves_a_trace(SHARED_SECRET));
    EXPECT(curve != CURVELANE_X25519 || !leaves_a_trace(WHOLE_BATCH));
    reach_large_table(curve);
    EXPECT(!leaves_a_trace(PUBLIC_KEY));
}

int main(void) {
    EXPECT(getcontext(&start) == 0);
    EXPECT(leaves_a_trace(PLANTED_COPY));
    for_every_backend(check_backend);
    printf("%zu\n", deepest);
    return 0;
}
