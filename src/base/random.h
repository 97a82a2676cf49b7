/* SplitMix64: a seed gives the same numbers on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/common.h"

typedef struct {
    uint64_t state; /* starts as the seed */
} Random;

uint64_t random_next(Random *random);

/* Both bounds are included. */
int64_t random_between(Random *random, int64_t low, int64_t high);

/* An index below `count`. */
size_t random_index(Random *random, size_t count);

#endif
