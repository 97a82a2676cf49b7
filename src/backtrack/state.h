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
    BACKTRACK_PLAY,  /* no step: a position of a game; a subject is a try that had a conflict */
    BACKTRACK_POSED, /* no step: a value is about to be tried, and nothing says how it will fare */
    BACKTRACK_PICK,  /* the open variable with the fewest values is taken next */
    BACKTRACK_WIPE_OUT, /* the latest choice has left a variable without a value */
    BACKTRACK_ASKED,    /* no step: the subject's variable is at work, and goes on at that value */
} BacktrackKind;

/* The choice that is being tried is not here: it is the step's subject. */
typedef struct {
    Assignment standing;
    Assignment first; /* the first solution; empty until there is one */
    int64_t tested, placed, solutions;
    int variable; /* that the step is about */
} BacktrackState;

static inline int64_t count_taken_back(const Puzzle *puzzle, const BacktrackState *state)
{
    return state->placed + puzzle->given.count - state->standing.count;
}

typedef struct {
    const Puzzle *puzzle;
    BacktrackKind kind;
    Assignment shown;  /* at the end, the first solution */
    int variable;      /* the open one that is at work; NO_VARIABLE until the fewest is picked */
    int values_tried;  /* of that variable */
    bool is_exhausted; /* the whole tree has been searched */
    Subject focus;     /* the choice that this step changes, if one */

    Subject source;       /* the choice that is the reason for it, if one */
    bool hides_conflicts; /* the user is to find them */
} Situation;

Situation situation_at(const Moment *moment);

/* The focus has been tried, and the source rules it out. */
static inline bool shows_conflict(const Situation *now)
{
    return now->focus && now->source;
}

/* How many choices the search itself has made of those that are shown. */
static inline int situation_depth(const Situation *now)
{
    return now->shown.count - now->puzzle->given.count;
}

/* Of a level of the tree, from 0, along the path. NO_VARIABLE if that is not known yet. */
int level_variable(const Situation *now, int level);

/* The variable that the step is about, or NO_VARIABLE. */
int variable_at_work(const Situation *now);

/* What the search has made of a choice, given those that stand before it. */
typedef enum {
    FATE_UNTRIED,
    FATE_RULED_OUT, /* when it was tried */
    FATE_STANDS,
    FATE_TAKEN_BACK,
    FATE_STRUCK_OUT,  /* in advance, by forward checking */
    FATE_JUST_STRUCK, /* the same, by the placement of this step */
} Fate;

Fate choice_fate(const Situation *now, Choice choice);

/* Whether nothing but this step's placement rules it out; much quicker than its whole fate. */
bool is_just_struck(const Situation *now, Choice choice);

static inline bool is_struck(Fate fate)
{
    return fate == FATE_STRUCK_OUT || fate == FATE_JUST_STRUCK;
}

/* Whether the placement of this step takes a value from the variable. */
bool has_just_lost(const Situation *now, int variable);

#endif
