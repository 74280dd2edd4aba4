/* Vector code chosen at run time. */
#ifndef NM_BASE_SIMD_H
#define NM_BASE_SIMD_H

#include <stddef.h>

/* Compiles a function for AVX2 with FMA as well as for the baseline. ThreadSanitizer cannot run
 * the resolver that picks one, since that comes before its own start-up. */
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define NM_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define NM_VECTORISED
#endif

/* Sums in lanes, which a compiler may vectorise. Always inlined, so that it takes its caller's
 * instruction set. */
__attribute__((always_inline)) static inline float nm_dot(const float *a, const float *b,
                                                          size_t count)
{
    enum { LANES = 16 };
    size_t whole = count / LANES * LANES;
    float lanes[LANES] = {0}, sum = 0;
    for (size_t i = 0; i < whole; i += LANES)
        for (size_t lane = 0; lane < LANES; lane++)
            lanes[lane] += a[i + lane] * b[i + lane];
    for (size_t i = whole; i < count; i++)
        sum += a[i] * b[i];
    for (size_t lane = 0; lane < LANES; lane++)
        sum += lanes[lane];
    return sum;
}

#endif
