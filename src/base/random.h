/* Seeded random numbers that are the same on every platform: Steele et al.'s SplitMix64. */
#ifndef NM_BASE_RANDOM_H
#define NM_BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct nm_random {
    uint64_t state;
} nm_random;

/* Scrambles the bits of `value`; also serves as a hash of integers. */
static inline uint64_t nm_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

static inline uint64_t nm_random_next(nm_random *random)
{
    return nm_mix(random->state += 0x9E3779B97F4A7C15);
}

static inline uint32_t nm_random_below(nm_random *random, uint32_t bound)
{
    return (uint32_t)(((nm_random_next(random) >> 32) * bound) >> 32);
}

/* Uniform in [0, 1). */
static inline float nm_random_unit(nm_random *random)
{
    return (float)(nm_random_next(random) >> 40) * 0x1p-24F;
}

static inline void nm_shuffle(nm_random *random, uint32_t *items, size_t count)
{
    for (; count > 1; count--) {
        uint32_t chosen = nm_random_below(random, (uint32_t)count), last = items[count - 1];
        items[count - 1] = items[chosen];
        items[chosen] = last;
    }
}

#endif
