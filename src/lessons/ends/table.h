/* The table of best play. opt[i][j] is what the first player still gets from positions i to j. */
#ifndef LESSONS_ENDS_TABLE_H
#define LESSONS_ENDS_TABLE_H

#include "lessons/ends/ends.h"

/* Zeroed. Both i and j count from 1, and the empty stretches opt[i][i - 1] are there too. */
Sum **ends_table_new(size_t count, Arena *arena);

/* Without steps, and faster. The first keeps all of the table, the second only its top two rows. */
void ends_study(Trace *trace, const void *input);
void ends_solve(Trace *trace, const void *input);

/* What the first player gets from `rest` if the mover takes this end. */
Sum ends_outcome(const Ends *state, Stretch rest, End end);
/* For either player; a tie takes the right end. */
End ends_best_move(const Ends *state, Stretch rest);

static inline Sum ends_opt(const Ends *state, Stretch stretch)
{
    return state->opt[stretch.low + 1][stretch.high + 1];
}

static inline bool ends_is_known(const Ends *state, Stretch stretch)
{
    const int length = stretch_length(stretch);
    return length < state->length || (length == state->length && stretch.low < state->filled);
}

static inline int64_t ends_cells_known(const Ends *state)
{
    const int64_t diagonals = max_int(0, state->length - 1);
    return diagonals * state->count - diagonals * (diagonals - 1) / 2 + state->filled;
}

#endif
