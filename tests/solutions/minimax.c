/* Right and wrong programs for the task minimax. */
#include <limits.h>
#include <stdint.h>

#include "tests/solutions/variants.h"

static enum {
    FROM_THE_RIGHT,
    PRUNING,
    LARGEST_LEAF,
    FROM_ZERO,
    ONE_SWAP,
    ALWAYS_MAX,
    SMALL_INFINITY,
    NARROW,
    HARD_CODED
} variant;

static const char *const names[] = {"right from-the-right", "right pruning",
                                    "wrong largest-leaf",   "wrong from-zero",
                                    "wrong one-swap",       "wrong always-max",
                                    "wrong small-infinity", "wrong 32-bit",
                                    "wrong hard-coded",     NULL};

static long long worst_for(bool is_max)
{
    const long long infinity = variant == SMALL_INFINITY ? INT32_MAX : LLONG_MAX;
    return !is_max ? infinity : variant == FROM_ZERO ? 0 : -infinity;
}

/* The parent will take nothing that is as good as `enough` for the player here. */
static long long search(int node, bool is_max, long long enough)
{
    const int count = judge_children(node);
    if (count == 0)
        return variant == NARROW ? (int32_t)(uint32_t)judge_value(node) : judge_value(node);
    const bool next_is_max =
        variant == LARGEST_LEAF || (variant == ONE_SWAP && node != 1) ? is_max : !is_max;
    long long best = worst_for(is_max);
    for (int i = count - 1; i >= 0; i--) {
        const long long value = search(judge_child(node, i), next_is_max, best);
        if (is_max ? value > best : value < best)
            best = value;
        if (variant == PRUNING && (is_max ? best >= enough : best <= enough))
            break;
    }
    return best;
}

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    const bool is_max = variant == ALWAYS_MAX || judge_root_is_max();
    const long long value = search(1, is_max, worst_for(!is_max));
    judge_answer(variant == HARD_CODED ? 3 : value);
    return 0;
}
