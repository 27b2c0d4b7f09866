/* A plug-in for qemu-user that hashes the address of every block of machine code that one thread runs.
 *
 * The guest says where its WebAssembly code lies, and marks the start and the end of each call. The hash runs from the
 * call's first block of WebAssembly to its last, so it takes in every library function that the code calls, and none of
 * the JavaScript around it. The end of a call prints the count of blocks and their hash. */
#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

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

/* The guest speaks through system calls on these descriptors. No file has them, so the calls fail and do nothing.
 * replay.mjs has the same numbers. ADD_BOUND takes the two halves of an address: a region's start, and then its end. */
enum { FORGET_BOUNDS = 0x7ffffff0, ADD_BOUND, START_CALL, END_CALL };

enum { MAX_BOUNDS = 32 };

typedef struct {
    uint64_t blocks, hash;
} trace;

static _Thread_local struct {
    uint64_t bounds[MAX_BOUNDS];
    size_t bound_count;
    bool is_in_call;
    trace so_far, to_last_wasm;
} thread __attribute__((tls_model("initial-exec")));

static bool is_wasm(uint64_t address) {
    for (size_t i = 0; i + 1 < thread.bound_count; i += 2) {
        if (thread.bounds[i] <= address && address < thread.bounds[i + 1]) {
            return true;
        }
    }
    return false;
}

static void on_block(unsigned cpu, void *data) {
    (void)cpu;
    if (!thread.is_in_call) {
        return;
    }
    const uint64_t address = (uintptr_t)data;
    const bool in_wasm = is_wasm(address);
    if (in_wasm || thread.so_far.blocks > 0) {
        const uint64_t mixed = (thread.so_far.hash ^ address) * UINT64_C(0x9e3779b97f4a7c15);
        thread.so_far = (trace){thread.so_far.blocks + 1, mixed ^ mixed >> 29};
    }
    if (in_wasm) {
        thread.to_last_wasm = thread.so_far;
    }
}

static void on_translation(uint64_t id, struct qemu_plugin_tb *block) {
    (void)id;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the hook's one argument is a pointer. */
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_block, 0, (void *)(uintptr_t)qemu_plugin_tb_vaddr(block));
}

static void add_bound(uint32_t high, uint32_t low) {
    if (thread.bound_count == MAX_BOUNDS) {
        (void)fputs("The WebAssembly code lies in too many regions\n", stderr);
        abort();
    }
    thread.bounds[thread.bound_count++] = (uint64_t)high << 32 | low;
}

/* NOLINTBEGIN(misc-unused-parameters) */
static void on_syscall(uint64_t id, unsigned cpu, int64_t number, uint64_t descriptor, uint64_t high, uint64_t low,
                       uint64_t a4, uint64_t a5, uint64_t a6, uint64_t a7, uint64_t a8) {
    if (descriptor == FORGET_BOUNDS) {
        thread.bound_count = 0;
    } else if (descriptor == ADD_BOUND) {
        add_bound((uint32_t)high, (uint32_t)low);
    } else if (descriptor == START_CALL) {
        thread.is_in_call = true;
        thread.so_far = thread.to_last_wasm = (trace){0, 0};
    } else if (descriptor == END_CALL) {
        thread.is_in_call = false;
        (void)fprintf(stderr, "trace %" PRIu64 " %" PRIx64 "\n", thread.to_last_wasm.blocks, thread.to_last_wasm.hash);
    }
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
    return 0;
}
/* NOLINTEND(misc-unused-parameters) */
