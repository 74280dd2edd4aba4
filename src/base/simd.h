/* Vector code chosen at run time. */
#ifndef NM_BASE_SIMD_H
#define NM_BASE_SIMD_H

/* Compiles a function for AVX2 with FMA as well as for the baseline. ThreadSanitizer cannot run
 * the resolver that picks one, since that comes before its own start-up. */
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define NM_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define NM_VECTORISED
#endif

#endif
