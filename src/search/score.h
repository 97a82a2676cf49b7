/* The values of a game search, and what pruning leaves known about them. */
#ifndef SEARCH_SCORE_H
#define SEARCH_SCORE_H

#include "base/text.h"

/* What a position is worth to MAX. */
typedef int64_t Score;

/* Beyond any value that a position can have. */
#define INFINITE INT64_MAX

/* How the true value may lie from the one that a search returned. */
typedef enum { BOUND_EXACT, BOUND_AT_LEAST, BOUND_AT_MOST, BOUND_COUNT } Bound;

typedef enum { SIDE_MAX, SIDE_MIN } Side;

static inline Side side_rival(Side side)
{
    return side == SIDE_MAX ? SIDE_MIN : SIDE_MAX;
}

static inline const char *side_name(Side side)
{
    return side == SIDE_MAX ? "MAX" : "MIN";
}

static inline bool side_prefers(Side side, Score value, Score to)
{
    return side == SIDE_MAX ? value > to : value < to;
}

/* What a side's best move so far says about the value of its node. */
static inline Bound side_bound(Side side)
{
    return side == SIDE_MAX ? BOUND_AT_LEAST : BOUND_AT_MOST;
}

/* With ∞ and −∞. */
Label score_label(Score score);

/* "3", "≥3" or "≤3". */
Label bound_label(Score score, Bound bound);

#endif
