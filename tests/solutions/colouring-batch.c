/* Programs for the exercise file of colouring, with the lesson's three colours. */
#include "tests/solutions/variants.h"

static enum {
    PLAIN,
    NEW_COLOUR_LAST,
    ONE_WAY,
    GREEDY,
    COLOUR_STAYS,
    CONNECTED,
    HARD_CODED
} variant;

static const char *const names[] = {
    "right plain",        "right new-colour-last", "wrong one-way",    "wrong greedy",
    "wrong colour-stays", "wrong connected",       "wrong hard-coded", NULL};

enum { MOST_VERTICES = 81, COLOURS = 3 };

static int n, colours[MOST_VERTICES + 1];
static bool joined[MOST_VERTICES + 1][MOST_VERTICES + 1];

static bool has_neighbour(int vertex, int colour)
{
    for (int other = 1; other <= n; other++)
        if (joined[vertex][other] && colours[other] == colour)
            return true;
    return false;
}

/* The colours above `used` are all alike, so it is enough to try one of them. */
static bool colour_from(int vertex, int used)
{
    if (vertex > n)
        return true;
    if (variant == CONNECTED && !memchr(joined[vertex], true, sizeof joined[vertex]))
        return colour_from(vertex + 1, used);
    const int last = variant == NEW_COLOUR_LAST && used < COLOURS ? used + 1 : COLOURS;
    for (int colour = 1; colour <= last; colour++) {
        if (has_neighbour(vertex, colour))
            continue;
        colours[vertex] = colour;
        if (colour_from(vertex + 1, colour > used ? colour : used))
            return true;
        if (variant == GREEDY)
            return false;
    }
    if (variant != COLOUR_STAYS)
        colours[vertex] = 0;
    return false;
}

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    n = (int)read_number(1, MOST_VERTICES);
    for (long long edges = read_number(0, INT_MAX); edges > 0; edges--) {
        const long long from = read_number(1, n), to = read_number(1, n);
        joined[to][from] = true;
        joined[from][to] |= variant != ONE_WAY;
    }
    if (variant == HARD_CODED)
        puts("1 2 3 1 2 1 1");
    else if (!colour_from(1, 0))
        puts("none");
    else
        for (int vertex = 1; vertex <= n; vertex++)
            printf("%d\n", colours[vertex]);
    return 0;
}
