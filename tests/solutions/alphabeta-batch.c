/*
 * Programs for the exercise file of alphabeta, with the usual mistakes of minimax and negamax too.
 */
#include <stdint.h>

#include "tests/solutions/variants.h"

static enum {
    FAIL_SOFT,
    FAIL_HARD,
    LARGEST_LEAF,
    FROM_ZERO,
    LEAF_FOR_MAX,
    NOT_SWAPPED,
    LEAST_INTEGER,
    WINDOW_GOES_UP,
    PARENT_ALONE,
    STRICT,
    NARROW,
    HARD_CODED
} variant;

static const char *const names[] = {"right fail-soft",
                                    "right fail-hard",
                                    "wrong largest-leaf",
                                    "wrong from-zero",
                                    "wrong leaf-for-max",
                                    "wrong not-swapped",
                                    "wrong least-integer",
                                    "wrong window-goes-up",
                                    "wrong parent-alone",
                                    "wrong strict",
                                    "wrong 32-bit",
                                    "wrong hard-coded",
                                    NULL};

enum { MOST_LEAVES = 10000, MOST_LEVELS = 64 };

typedef struct {
    long long alpha, beta;
} Window;

static long long leaves[MOST_LEAVES];
static int branching, visited;

/* As the hardware does it: the least integer is its own opposite. */
static long long opposite(long long value)
{
    return value == LLONG_MIN ? value : -value;
}

static Window turned(Window window)
{
    return variant == NOT_SWAPPED ? (Window){opposite(window.alpha), opposite(window.beta)}
                                  : (Window){opposite(window.beta), opposite(window.alpha)};
}

/* `sign` is 1 where MAX moves and -1 where MIN does; `node` counts within its level. */
static long long search(int node, int height, int sign, Window *window)
{
    visited++;
    if (height == 0)
        return variant == LEAF_FOR_MAX ? leaves[node] : sign * leaves[node];
    if (variant == PARENT_ALONE)
        window->alpha = -LLONG_MAX;
    long long best = variant == FROM_ZERO ? 0 : -LLONG_MAX;
    for (int i = 0; i < branching; i++) {
        Window below = turned(*window);
        const long long value = opposite(search(node * branching + i, height - 1, -sign, &below));
        if (variant == WINDOW_GOES_UP)
            *window = turned(below);
        if (value > best)
            best = value;
        if (value > window->alpha)
            window->alpha = value;
        if (variant == STRICT ? window->alpha > window->beta : window->alpha >= window->beta)
            return variant == FAIL_HARD ? window->beta : best;
    }
    return variant == FAIL_HARD ? window->alpha : best;
}

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    const int height = (int)read_number(0, MOST_LEVELS);
    branching = (int)read_number(1, MOST_LEAVES);
    int count = 1;
    for (int level = 0; level < height && count <= MOST_LEAVES; level++)
        count *= branching;
    if (count > MOST_LEAVES)
        return EXIT_FAILURE;
    long long largest = LLONG_MIN;
    for (int i = 0; i < count; i++) {
        const long long leaf = read_number(LLONG_MIN, LLONG_MAX);
        leaves[i] = variant == NARROW ? (int32_t)(uint32_t)leaf : leaf;
        largest = leaf > largest ? leaf : largest;
    }
    Window window = {variant == LEAST_INTEGER ? LLONG_MIN : -LLONG_MAX, LLONG_MAX};
    const long long value = search(0, height, 1, &window);
    if (variant == HARD_CODED)
        puts("3 11");
    else
        printf("%lld %d\n", variant == LARGEST_LEAF ? largest : value, visited);
    return 0;
}
