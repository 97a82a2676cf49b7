/* Programs for guess-limited. Each asks the lesson's F: the fewest numbers that a yes may leave. */
#include <stdint.h>

#include "tests/solutions/variants.h"

enum { SMALLEST, HALVING, ONE_BY_ONE, YES_COUNTS, NO_IS_FREE, NO_OFFSET, BITS_32, HARD_CODED };
static const char *const names[] = {"right smallest-split", "wrong halving",    "wrong one-by-one",
                                    "wrong yes-counts",     "wrong no-is-free", "wrong no-offset",
                                    "wrong 32-bit",         "wrong hard-coded", NULL};

enum { EXAMPLE_N = 8, EXAMPLE_NOES = 2, MAX_NOES = 60, MOST_QUESTIONS = 2000 };

static long long split(long long numbers, int noes)
{
    long long reach[MAX_NOES + 1]; /* by noes, the numbers that the questions so far tell apart */
    for (int h = 0; h <= MAX_NOES; h++)
        reach[h] = 1;
    for (int asked = 0; asked < MOST_QUESTIONS && reach[noes] + reach[noes - 1] < numbers; asked++)
        for (int h = noes; h > 0; h--)
            reach[h] += reach[h - 1];
    return numbers - reach[noes - 1];
}

static long long question(int variant, long long low, long long high, int noes)
{
    if (variant == HALVING)
        return (low + high) / 2;
    if (variant == ONE_BY_ONE || noes < 1)
        return high - 1;
    const long long count = split(high - low + 1, noes);
    return variant == NO_OFFSET ? count : low + count - 1;
}

int main(int argc, char **argv)
{
    const int variant = choose_variant(argc, argv, names);
    const long long allowed = variant == HARD_CODED ? EXAMPLE_NOES : judge_get_noes();
    int noes = allowed < MAX_NOES ? (int)allowed : MAX_NOES;
    long long low = 1, high = variant == HARD_CODED ? EXAMPLE_N : judge_get_n();
    if (variant == BITS_32)
        high = (uint32_t)high;
    for (int asked = 0; asked < MOST_QUESTIONS && low < high; asked++) {
        const long long x = question(variant, low, high, noes);
        if (judge_ask(x)) {
            high = x;
            noes -= variant == YES_COUNTS;
        } else {
            low = x + 1;
            noes -= variant != NO_IS_FREE;
        }
    }
    judge_answer(low);
    return 0;
}
