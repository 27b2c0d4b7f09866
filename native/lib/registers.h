/* Takes secrets out of the registers when a back end returns. */
#pragma once

#include "base/compiler.h"

/* Clears the scratch registers on return, where the compiler can. Earlier releases of clang got this wrong. */
#if (defined(__x86_64__) || defined(__aarch64__)) && !defined(_WIN32) &&                                               \
    ((defined(__clang__) && __clang_major__ >= 17) || __GNUC__ >= 11)
#define CLEARS_REGISTERS __attribute__((zero_call_used_regs("all")))
#else
#define CLEARS_REGISTERS
#endif

/* That attribute leaves out the sixteen registers that AVX-512 adds. */
static ALWAYS_INLINE void clear_avx512_registers(void) {
#ifdef __AVX512F__
#ifdef __AVX512VL__
#define CLEAR_ONE(n) __asm__ volatile("vpxord %%xmm" #n ", %%xmm" #n ", %%xmm" #n : : : "xmm" #n, "memory")
#else
#define CLEAR_ONE(n) __asm__ volatile("vpxord %%zmm" #n ", %%zmm" #n ", %%zmm" #n : : : "xmm" #n, "memory")
#endif
#define CLEAR_FOUR(a, b, c, d)                                                                                         \
    CLEAR_ONE(a);                                                                                                      \
    CLEAR_ONE(b);                                                                                                      \
    CLEAR_ONE(c);                                                                                                      \
    CLEAR_ONE(d)
    CLEAR_FOUR(16, 17, 18, 19);
    CLEAR_FOUR(20, 21, 22, 23);
    CLEAR_FOUR(24, 25, 26, 27);
    CLEAR_FOUR(28, 29, 30, 31);
#endif
}
