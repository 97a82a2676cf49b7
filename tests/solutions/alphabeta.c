/* Right and wrong programs for the task alphabeta, all as negamax. */
#include <limits.h>
#include <stdint.h>

#include "tests/solutions/variants.h"

static enum {
    NEGAMAX,
    SCOUT,
    BOUND_FOR_VALUE,
    WINDOW_GOES_UP,
    PARENT_ALONE,
    STRICT,
    NO_PRUNING,
    FROM_THE_RIGHT,
    ALWAYS_MAX,
    SMALL_INFINITY,
    NARROW,
    HARD_CODED
} variant;

static const char *const names[] = {"right negamax",
                                    "right scout",
                                    "wrong bound-for-value",
                                    "wrong window-goes-up",
                                    "wrong parent-alone",
                                    "wrong strict",
                                    "wrong no-pruning",
                                    "wrong from-the-right",
                                    "wrong always-max",
                                    "wrong small-infinity",
                                    "wrong 32-bit",
                                    "wrong hard-coded",
                                    NULL};

static long long infinity;

static bool is_cut(long long alpha, long long beta)
{
    return variant == STRICT ? alpha > beta : variant != NO_PRUNING && alpha >= beta;
}

/* `sign` is 1 where MAX moves and -1 where MIN does. */
static long long search(int node, int sign, long long alpha, long long beta)
{
    const int count = judge_children(node);
    if (count == 0)
        return sign *
               (variant == NARROW ? (int32_t)(uint32_t)judge_value(node) : judge_value(node));
    long long best = -infinity;
    if (variant == PARENT_ALONE)
        alpha = -infinity;
    for (int i = 0; i < count && !is_cut(alpha, beta); i++) {
        const int child = judge_child(node, variant == FROM_THE_RIGHT ? count - 1 - i : i);
        const bool scouts = (variant == SCOUT || variant == BOUND_FOR_VALUE) && i > 0;
        long long value = -search(child, -sign, scouts ? -alpha - 1 : -beta, -alpha);
        if (scouts && variant != BOUND_FOR_VALUE && alpha < value && value < beta)
            value = -search(child, -sign, -beta, -alpha);
        if (value > best)
            best = value;
        if (value > alpha)
            alpha = value;
    }
    return best;
}

/* One alpha and one beta for the whole tree, so what a call does to them stays. */
static long long search_sharing(int node, int sign, long long *mine, long long *theirs)
{
    const int count = judge_children(node);
    if (count == 0)
        return sign * judge_value(node);
    long long best = -infinity;
    for (int i = 0; i < count; i++) {
        const long long value = -search_sharing(judge_child(node, i), -sign, theirs, mine);
        if (value > best)
            best = value;
        if (value > *mine)
            *mine = value;
        if (is_cut(*mine, -*theirs))
            break;
    }
    return best;
}

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    infinity = variant == SMALL_INFINITY ? INT32_MAX : LLONG_MAX;
    const int sign = variant == ALWAYS_MAX || judge_root_is_max() ? 1 : -1;
    long long mine = -infinity, theirs = -infinity;
    const long long value = variant == WINDOW_GOES_UP ? search_sharing(1, sign, &mine, &theirs)
                                                      : search(1, sign, mine, -theirs);
    judge_answer(variant == HARD_CODED ? 3 : sign * value);
    return 0;
}
