/* The steps of backtracking, its frame, and what a step shows of each choice. */
#ifndef BACKTRACK_STATE_H
#define BACKTRACK_STATE_H

#include "backtrack/puzzle.h"

typedef enum {
    BACKTRACK_START,
    BACKTRACK_CONFLICT,  /* a value is tried, and is ruled out */
    BACKTRACK_PLACE,     /* a value is tried, and stands */
    BACKTRACK_DEAD_END,  /* a variable has no value left to try */
    BACKTRACK_TAKE_BACK, /* so the choice before it is undone */
    BACKTRACK_SOLUTION,
    BACKTRACK_DONE,
    BACKTRACK_PLAY,  /* no step: a position of a game */
    BACKTRACK_POSED, /* no step: a value is about to be tried, and nothing says how it will fare */
} BacktrackKind;

/* The choice that is being tried is not here: it is the step's subject. */
typedef struct {
    Assignment standing;
    Assignment first; /* the first solution; empty until there is one */
    int64_t tested, placed, solutions;
} BacktrackState;

typedef struct {
    const Puzzle *puzzle;
    BacktrackKind kind;
    Assignment shown;  /* at the end, the first solution */
    int values_tried;  /* of the first open variable */
    bool is_exhausted; /* the whole tree has been searched */
    Subject focus;     /* the choice that this step changes, if one */
    Subject source;    /* the choice that is the reason for it, if one */
} Situation;

Situation situation_at(const Moment *moment);

/* What the search has made of a choice, given those that stand before it. */
typedef enum { FATE_UNTRIED, FATE_RULED_OUT, FATE_STANDS, FATE_TAKEN_BACK } Fate;

Fate choice_fate(const Situation *now, Choice choice);

#endif
