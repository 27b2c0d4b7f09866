/* Serves the exports of a module's unit over a pipe; native-signatures.test.ts is the other side. Under MemorySanitizer
 * the secret key counts as undefined, and so does all that comes of it. */
/* lint-flags: -DUNIT="generated/modules/ed25519-hybrid.gen.c" -Wno-unknown-attributes */
#include <dlfcn.h>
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

#include UNIT /* NOLINT(bugprone-suspicious-include) */

unsigned char __stack_high; /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

typedef struct {
    char name[40];
    size_t arguments[3];
} request;

/* A reply is one of these and a number. Memory follows a result. */
enum { RESULT, LOAD_CHUNK };

static void send(const void *bytes, size_t length) {
    MARK_PUBLIC(bytes, length);
    if (fwrite(bytes, length, 1, stdout) != 1 || fflush(stdout) != 0) {
        abort();
    }
}

static bool receive(void *bytes, size_t length) {
    return fread(bytes, length, 1, stdin) == 1;
}

void message_load(size_t index) {
    send((const uint32_t[]){LOAD_CHUNK, (uint32_t)index}, 2 * sizeof(uint32_t));
    if (!receive(buffer.message.chunk, MESSAGE_CHUNK_BYTES)) {
        abort();
    }
}

int export_planted_leak(void) {
    return buffer.message.chunk[buffer.task.secret[0]];
}

int main(void) {
    send((const uint32_t[]){sizeof buffer, sizeof prepared}, 2 * sizeof(uint32_t));
    request call;
    while (receive(&call, sizeof call) && receive(&buffer, sizeof buffer) && receive(&prepared, sizeof prepared)) {
        /* Every export takes at most three integers. The other side ignores the result of one that has none. */
        uint32_t (*exported)(size_t, size_t, size_t);
        *(void **)&exported = dlsym(RTLD_DEFAULT, call.name);
        /* This call has a public key at the start of the buffer. */
        if (strcmp(call.name, "export_expand_key") != 0) {
            MARK_SECRET(buffer.task.secret, sizeof buffer.task.secret);
        }
        const uint32_t reply[] = {RESULT, exported(call.arguments[0], call.arguments[1], call.arguments[2])};
        send(reply, sizeof reply);
        send(&buffer, sizeof buffer);
        send(&prepared, sizeof prepared);
    }
    return 0;
}
