/* Serves the calls of a signature module over a pipe; native-signatures.test.ts is the other side, and puts a scheme's
 * unit before this file. Under MemorySanitizer the secret key counts as undefined, and so does all that comes of it. */
/* lint-flags: -DHASH_BITS=512 -DWINDOW_BITS=4 -DBASE_PASSES=2 -DVERIFY_PARTS=8 -DVERIFY_BASE_WIDTH=7
 * -include generated/kernels/p25519_9x29.gen.h -include field/products_single.h -include field/invert_safegcd.h
 * -include generated/curves/curve25519.gen.h -include generated/kernels/curve25519_order.gen.h
 * -include group/twisted.h -include protocol/eddsa.h -include protocol/eddsa_to_xdh.h */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if __has_feature(memory_sanitizer)
#include <sanitizer/msan_interface.h>
#define MARK_SECRET __msan_allocated_memory
#define MARK_PUBLIC __msan_unpoison
#else
#define MARK_SECRET(address, size) ((void)0)
#define MARK_PUBLIC(address, size) ((void)0)
#endif

typedef struct {
    char name[24];
    uint32_t first, second;
} request;

static signature_task task;
static prepared_key prepared;
static signature_batch batch;

/* The part of the task that TypeScript reads and writes. */
#define SHARED_BYTES offsetof(signature_task, state)

/* A function that returns nothing gives 0. */
#define CALL(label, expression)                                                                                        \
    if (strcmp(call->name, label) == 0) {                                                                              \
        return expression;                                                                                             \
    }

static size_t serve(const request *call) {
    CALL("public_key", signature_public_key(&task))
    CALL("read_key", signature_read_key_vartime(&task, call->first))
    CALL("absorb", (signature_absorb(&task, call->first), 0))
    CALL("begin_signing", (sign_begin(&task, call->first), 0))
    CALL("needs_message_again", sign_again(&task))
    CALL("finish_signing", sign_finish(&task, call->first))
    CALL("begin_verifying", (verify_begin(&task, call->first, call->second), 0))
    CALL("finish_verifying", verify_finish_vartime(&task))
    CALL("prepare", verify_prepare_vartime(&prepared, &task, call->first))
    CALL("finish_prepared", verify_finish_prepared_vartime(&task, &prepared))
    CALL("finish_in_batch", (verify_finish_in_batch_vartime(&task, &batch, call->first), 0))
    CALL("finish_batch", (batch_finish_vartime(task.chunk, &batch, call->first), 0))
#ifdef HAS_KEY_CONVERSIONS
    CALL("convert_secret", (convert_secret_key(&task), 0))
    CALL("convert_public", convert_public_key_vartime(&task))
#endif
    CALL("trusted", (memset(&task, 0, sizeof task), 1))
    CALL("planted_leak", task.chunk[task.secret[0]])
    abort();
}

static void send(const void *bytes, size_t length) {
    MARK_PUBLIC(bytes, length);
    if (fwrite(bytes, length, 1, stdout) != 1 || fflush(stdout) != 0) {
        abort();
    }
}

int main(void) {
    const uint32_t layout[] = {offsetof(signature_task, public_key), offsetof(signature_task, signature),
                               offsetof(signature_task, chunk), SHARED_BYTES, sizeof prepared};
    send(layout, sizeof layout);

    request call;
    while (fread(&call, sizeof call, 1, stdin) && fread(&task, SHARED_BYTES, 1, stdin) &&
           fread(&prepared, sizeof prepared, 1, stdin)) {
        MARK_SECRET(task.secret, sizeof task.secret);
        const uint32_t result = (uint32_t)serve(&call);
        send(&result, sizeof result);
        send(&task, SHARED_BYTES);
        send(&prepared, sizeof prepared);
    }
    return 0;
}
