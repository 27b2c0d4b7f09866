/* A plug-in for qemu-user that hashes the address of every block of machine code that one thread runs.
 *
 * The guest marks each call with a system call whose first argument is MARKER, and whose next two are the low 32 bits
 * of where its WebAssembly code starts and ends. The hash runs from the first block in that range to the last, so it
 * takes in every library function that the code calls, and none of the JavaScript around it. Each marker prints the
 * count of blocks and their hash since the one before. */
#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>

/* The part of qemu's interface for plug-ins that is used here. Debian 12 has no header for it. */
struct qemu_plugin_tb;
typedef void syscall_hook(uint64_t id, unsigned cpu, int64_t number, uint64_t a1, uint64_t a2, uint64_t a3, uint64_t a4,
                          uint64_t a5, uint64_t a6, uint64_t a7, uint64_t a8);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, syscall_hook *hook);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*hook)(uint64_t id, struct qemu_plugin_tb *block));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *block, void (*hook)(unsigned cpu, void *data),
                                          int flags, void *data);
uint64_t qemu_plugin_tb_vaddr(const struct qemu_plugin_tb *block);

int qemu_plugin_version = 1;

/* No file has this descriptor, so the call itself fails and does nothing. replay.mjs has the same number. */
enum { MARKER = 0x7ffffff0 };

typedef struct {
    uint64_t blocks, hash;
} trace;

static _Thread_local struct {
    uint32_t start, length;
    trace so_far, to_last_wasm;
} thread __attribute__((tls_model("initial-exec")));

static void on_block(unsigned cpu, void *data) {
    (void)cpu;
    const uintptr_t address = (uintptr_t)data;
    const int is_wasm = (uint32_t)address - thread.start < thread.length;
    if (is_wasm || thread.so_far.blocks > 0) {
        const uint64_t mixed = (thread.so_far.hash ^ address) * UINT64_C(0x9e3779b97f4a7c15);
        thread.so_far = (trace){thread.so_far.blocks + 1, mixed ^ mixed >> 29};
    }
    if (is_wasm) {
        thread.to_last_wasm = thread.so_far;
    }
}

static void on_translation(uint64_t id, struct qemu_plugin_tb *block) {
    (void)id;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the hook's one argument is a pointer. */
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_block, 0, (void *)(uintptr_t)qemu_plugin_tb_vaddr(block));
}

/* NOLINTBEGIN(misc-unused-parameters) */
static void on_syscall(uint64_t id, unsigned cpu, int64_t number, uint64_t descriptor, uint64_t start, uint64_t end,
                       uint64_t a4, uint64_t a5, uint64_t a6, uint64_t a7, uint64_t a8) {
    if (descriptor != MARKER) {
        return;
    }
    if (thread.length > 0) {
        (void)fprintf(stderr, "trace %" PRIu64 " %" PRIx64 "\n", thread.to_last_wasm.blocks, thread.to_last_wasm.hash);
    }
    thread.start = (uint32_t)start;
    thread.length = (uint32_t)(end - start);
    thread.so_far = thread.to_last_wasm = (trace){0, 0};
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
    return 0;
}
/* NOLINTEND(misc-unused-parameters) */
