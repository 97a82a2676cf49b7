/* The two terms of UCT. libm's logarithm may differ between machines in its last bit. */
#include "search/mcts/mcts.h"

#include <math.h>

enum { MILLION = 1000000, FRACTION_BITS = 30 };

/* Squaring a number doubles its logarithm, which brings the next bit into view. */
static int64_t ln_in_millionths(int32_t n)
{
    const int whole = 31 - __builtin_clz((unsigned)n);
    uint64_t rest = ((uint64_t)n << FRACTION_BITS) >> whole;
    int64_t log2 = whole;
    for (int bit = 0; bit < 24; bit++) {
        rest = rest * rest >> FRACTION_BITS;
        const int is_set = rest >> (FRACTION_BITS + 1) != 0;
        log2 = 2 * log2 + is_set;
        rest >>= is_set;
    }
    return log2 * 693147181 / 1000 >> 24;
}

int64_t mean_result(Odds odds)
{
    return (int64_t)odds.half_wins * (MILLION / 2) / odds.visits;
}

/* A square root is rounded alike everywhere. */
int64_t exploration_bonus(Odds odds, int32_t parent_visits)
{
    const int64_t square = 2 * ln_in_millionths(parent_visits) * MILLION / odds.visits;
    return (int64_t)sqrt((double)square);
}
