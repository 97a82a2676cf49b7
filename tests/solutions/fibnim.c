/* Programs for fibnim. The judge ends every game, so none of them can go on for ever. */
#include <stdint.h>

#include "tests/solutions/variants.h"

enum { BOLD, FIBONACCI_PILES, LARGEST_TERM, NO_LIMIT, USUAL_LIMIT, BITS_32, HARD_CODED };
static const char *const names[] = {
    "right bold",        "wrong fibonacci-piles", "wrong largest-term", "wrong no-limit",
    "wrong usual-limit", "wrong 32-bit",          "wrong hard-coded",   NULL};

enum { EXAMPLE_MOVES = 8 };

static long long largest_term(long long stones)
{
    long long term = 1;
    for (long long before = 1; term + before <= stones; before = term - before)
        term += before;
    return term;
}

/* The longest end of the Fibonacci sum that wins, or 0. */
static long long largest_win(long long stones, long long limit)
{
    for (long long term = 0; stones > 0; stones -= term) {
        if (stones <= limit && (term == 0 || 2 * stones < term))
            return stones;
        term = largest_term(stones);
    }
    return 0;
}

/* 0 if the position seems lost. */
static long long winning_take(int variant, long long stones, long long limit)
{
    const long long rest = stones - largest_term(stones);
    switch (variant) {
    case FIBONACCI_PILES:
        return rest == 0 ? 0 : largest_win(stones, limit);
    case LARGEST_TERM:
        while (stones > 0 && largest_term(stones) > limit)
            stones -= largest_term(stones);
        return stones > 0 ? largest_term(stones) : 0;
    case NO_LIMIT:
        return largest_win(stones, stones > limit ? stones - 1 : stones);
    default:
        return largest_win(stones, limit);
    }
}

int main(int argc, char **argv)
{
    static const long long example[EXAMPLE_MOVES] = {2, 1, 2, 1, 2, 2, 1, 2};
    const int variant = choose_variant(argc, argv, names);
    long long stones = variant == BITS_32 ? (uint32_t)judge_get_n() : judge_get_n();
    long long limit = variant == USUAL_LIMIT ? stones - 1 : judge_get_limit();
    for (int move = 0; limit > 0; move++) {
        long long mine = variant == HARD_CODED ? example[move % EXAMPLE_MOVES]
                                               : winning_take(variant, stones, limit);
        if (mine == 0)
            mine = variant == BOLD ? limit : 1;
        const long long theirs = judge_take(mine);
        stones -= mine + theirs;
        limit = 2 * theirs;
    }
    return 0;
}
