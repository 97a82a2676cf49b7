/* The values of a game search, and what pruning leaves known about them. */
#ifndef SEARCH_SCORE_H
#define SEARCH_SCORE_H

#include "base/text.h"

typedef int64_t Score;

/* Beyond any value that a position can have. */
#define SCORE_INFINITY INT64_MAX

/* A set: how the true value may lie from the one that a search returned. */
typedef enum {
    BOUND_EXACT = 0,
    BOUND_AT_LEAST = 1,
    BOUND_AT_MOST = 2,
} Bound;

/* With ∞ and −∞. */
Label score_label(Score score);

/* "3", "≥3" or "≤3". */
Label bound_label(Score score, Bound bound);

/* "3", "at least 3" or "at most 3". */
Label bound_words(Score score, Bound bound);

/* What the best child so far, with its own bound, proves about an open node; "?" if nothing. */
Label open_label(Score best, Bound bound, bool is_max);

/* "α 3  β ∞". */
Label window_label(Score alpha, Score beta);

#endif
