/* SplitMix64: a seed gives the same numbers on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/common.h"

typedef struct {
    uint64_t state; /* starts as the seed */
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

/* Both bounds are included. */
static inline int64_t random_between(Random *random, int64_t low, int64_t high)
{
    return low + (int64_t)(random_next(random) % ((uint64_t)(high - low) + 1));
}

/* An index below `count`. */
static inline size_t random_index(Random *random, size_t count)
{
    return (size_t)(random_next(random) % count);
}

/* The numbers below `count`, in any order. */
static inline void random_permutation(Random *random, int *items, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const size_t other = random_index(random, i + 1);
        items[i] = items[other];
        items[other] = (int)i;
    }
}

#endif
