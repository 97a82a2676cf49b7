/* The card of a bit lists the numbers up to n that have it, in rising order from index 0. */
#ifndef LESSONS_GUESSING_BITS_CARDS_H
#define LESSONS_GUESSING_BITS_CARDS_H

#include "lessons/guessing/position.h"

/* Counting from 0, a run of numbers without the bit is followed by an equal run with it. */
static inline int64_t card_size(int bit, int64_t n)
{
    const int64_t run = bit_value(bit);
    return (n + 1) / (2 * run) * run + max_int64(0, (n + 1) % (2 * run) - run);
}

static inline int64_t card_number(int bit, int64_t index)
{
    const int64_t run = bit_value(bit);
    return index / run * 2 * run + run + index % run;
}

#endif
