/* The rows of lib/dispatch.c, which defines BACKEND and includes this twice. Each curve has its best back end first.
 * Generated from native/manifest by `npm run generate`. Do not edit. */
#ifdef CURVELANE_HAS_X86
BACKEND(CURVELANE_X25519, CPU_IFMA, "ifma", curvelane_private_x25519_ifma)
#endif
#ifdef CURVELANE_HAS_X86
BACKEND(CURVELANE_X25519, CPU_AVX512F, "avx512", curvelane_private_x25519_avx512)
#endif
#ifdef CURVELANE_HAS_X86
BACKEND(CURVELANE_X25519, CPU_AVX2, "avx2", curvelane_private_x25519_avx2)
#endif
#ifdef CURVELANE_STUDIES
#ifdef CURVELANE_HAS_X86
BACKEND(CURVELANE_X25519, CPU_AVX2, "avx2-10", curvelane_private_x25519_avx2_10)
#endif
#endif
#ifdef CURVELANE_HAS_INT128
BACKEND(CURVELANE_X25519, 0, "portable", curvelane_private_x25519_portable)
#endif
BACKEND(CURVELANE_X25519, 0, "portable32", curvelane_private_x25519_portable32)
#ifdef CURVELANE_HAS_X86
BACKEND(CURVELANE_P521, CPU_IFMA, "ifma", curvelane_private_p521_ifma)
#endif
#ifdef CURVELANE_HAS_X86
BACKEND(CURVELANE_P521, CPU_AVX2, "avx2", curvelane_private_p521_avx2)
#endif
#ifdef CURVELANE_HAS_INT128
BACKEND(CURVELANE_P521, 0, "portable", curvelane_private_p521_portable)
#endif
#ifdef CURVELANE_STUDIES
#ifdef CURVELANE_HAS_INT128
BACKEND(CURVELANE_P521, 0, "paper", curvelane_private_p521_paper)
#endif
#endif
BACKEND(CURVELANE_P521, 0, "portable32", curvelane_private_p521_portable32)
#ifdef CURVELANE_HAS_X86
BACKEND(CURVELANE_E521, CPU_IFMA, "ifma", curvelane_private_e521_ifma)
#endif
#ifdef CURVELANE_HAS_INT128
BACKEND(CURVELANE_E521, 0, "portable", curvelane_private_e521_portable)
#endif
#ifdef CURVELANE_STUDIES
#ifdef CURVELANE_HAS_INT128
BACKEND(CURVELANE_E521, 0, "paper", curvelane_private_e521_paper)
#endif
#endif
BACKEND(CURVELANE_E521, 0, "portable32", curvelane_private_e521_portable32)
