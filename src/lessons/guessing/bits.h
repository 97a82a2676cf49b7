/* Finding a number with questions that are all fixed beforehand: one for each of its bits. */
#ifndef LESSONS_GUESSING_BITS_H
#define LESSONS_GUESSING_BITS_H

#include <assert.h>

#include "lessons/guessing/game.h"

/* "Is this bit 1?" */
Split split_by_bit(Position position, int bit);

/* Asks for ⌈log2 n⌉ bits, the lowest first. It keeps the pointer. */
Strategy bit_by_bit(const GuessInput *input);

void bits_run(Trace *trace, const void *input);

/* The card of a bit lists the numbers up to n that have it, in rising order from index 0. */
int64_t card_size(int bit, int64_t n);
int64_t card_number(int bit, int64_t index);

static inline int64_t bit_value(int bit)
{
    assert(bit >= 0 && bit < 63);
    return INT64_C(1) << bit;
}

static inline bool bit_is_known(Position left, int bit)
{
    return left.known_bits & bit_value(bit);
}

/* What the cards that got a yes add up to. */
static inline int64_t bits_sum(Position left)
{
    return left.low & left.known_bits;
}

#endif
