/* Best play from the ends of a row. Opt(i,j) is what the first player still gets from i…j. */
#ifndef LESSONS_ENDS_ENDS_H
#define LESSONS_ENDS_ENDS_H

#include "lessons/ends/ends_game.h"

typedef struct {
    /*
     * Opt by length, then by low end. It is filled in that order, so a cell's place says whether
     * it is known. With nobody watching, all lengths share one array and only the last survives.
     */
    int64_t **opt;
    int length, filled; /* the diagonal in hand, and how many of its cells are known */
    End opening;
    EndsGame game;
} Ends;

void ends_run(Trace *trace, const void *input);
/* Fills the whole table and keeps it, for games to be judged by. */
void ends_study(Trace *trace, const void *input);
void ends_narrate(const Moment *moment, Text *text);
/* Why the best end of `rest` is the best, as a sentence. */
void ends_add_reason(const Numbers *row, const Ends *state, Stretch rest, Text *text);

/* What the first player gets from `rest` if the mover takes this end. */
int64_t ends_outcome(const Numbers *row, const Ends *state, Stretch rest, End end);
/* For either player; a tie takes the right end. */
End ends_best_move(const Numbers *row, const Ends *state, Stretch rest);

/* The state that a step is about; empty if there is none. */
Stretch ends_current(const Moment *moment);

extern const struct Tutor ends_tutor;
extern const struct Game ends_game;

static inline int64_t ends_opt(const Ends *state, Stretch stretch)
{
    return state->opt[stretch_length(stretch)][stretch.low];
}

static inline bool ends_is_known(const Ends *state, Stretch stretch)
{
    const int length = stretch_length(stretch);
    return length < state->length || (length == state->length && stretch.low < state->filled);
}

static inline int64_t ends_cells_known(const Numbers *row, const Ends *state)
{
    const int64_t diagonals = max_int(0, state->length - 1);
    return diagonals * (int64_t)row->count - diagonals * (diagonals - 1) / 2 + state->filled;
}

#endif
