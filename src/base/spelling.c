#include "base/language.h"
#include "base/names.h"

#include <string.h>

enum { LONGEST = 48 };

/* Insertions, deletions, replacements and swaps of neighbours. */
static size_t edit_distance(Span a, Span b)
{
    size_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool differ = a.start[i - 1] != b.start[j - 1];
            cost[i][j] =
                min_size(cost[i - 1][j - 1] + differ, 1 + min_size(cost[i - 1][j], cost[i][j - 1]));
            if (i > 1 && j > 1 && a.start[i - 1] == b.start[j - 2] &&
                a.start[i - 2] == b.start[j - 1])
                cost[i][j] = min_size(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.length][b.length];
}

void spelling_offer(Spelling *spelling, const char *name)
{
    NormalText rooms[2];
    const Span word = span_folded(spelling->word, &rooms[0]);
    const Span right = span_folded(span_of(name), &rooms[1]);
    if (word.length > LONGEST || right.length > LONGEST)
        return;
    const size_t distance = edit_distance(word, right);
    const bool is_start = word.length >= 3 && strncmp(right.start, word.start, word.length) == 0;
    const bool is_near = distance <= (max_size(word.length, right.length) + 1) / 3;
    if ((is_near || is_start) && (!spelling->nearest || distance < spelling->distance)) {
        spelling->nearest = name;
        spelling->distance = distance;
    }
}

Label spelling_hint(const Spelling *spelling)
{
    return spelling->nearest ? label(_(" (did you mean %s?)"), spelling->nearest) : (Label){""};
}
