/* Programs for guess. One that would never end is stopped at its first question too many. */
#include <stdint.h>

#include "tests/solutions/variants.h"

enum { POWERS, SMALLER_HALF, LOW_STAYS, ROUND_UP, BLUFF, OVERFLOW, FLOATING, HARD_CODED };
static const char *const names[] = {"right powers-of-two",  "right smaller-half", "wrong low-stays",
                                    "wrong round-up",       "wrong bluff",        "wrong overflow",
                                    "wrong floating-point", "wrong hard-coded",   NULL};

enum { EXAMPLE_N = 10, MOST_QUESTIONS = 100 };

static long long question(int variant, long long low, long long high)
{
    long long power = 1;
    switch (variant) {
    case POWERS:
        while (2 * power <= high - low)
            power *= 2;
        return low + power - 1;
    case SMALLER_HALF:
        return (low + high - 1) / 2;
    case ROUND_UP:
        return (low + high + 1) / 2;
    case OVERFLOW:
        return (int32_t)(uint32_t)(low + high) / 2;
    case FLOATING:
        return (long long)((double)(low + high) / 2);
    default:
        return (low + high) / 2;
    }
}

int main(int argc, char **argv)
{
    const int variant = choose_variant(argc, argv, names);
    long long low = 1, high = variant == HARD_CODED ? EXAMPLE_N : judge_get_n();
    for (int asked = 0; asked < MOST_QUESTIONS && high - low > (variant == BLUFF); asked++) {
        const long long x = question(variant, low, high);
        if (judge_ask(x))
            high = x;
        else
            low = variant == LOW_STAYS ? x : x + 1;
    }
    judge_answer(low);
    return 0;
}
