#include "lessons/queens/state.h"

#include <stdlib.h>

typedef struct {
    Trace *trace;
    const QueensInput *input;
    Queens *state;
} Search;

/* The rows of one column that are attacked from the left, a bit each, by the kind of line. */
typedef struct {
    uint32_t level, falling, rising;
} Attacks;

/* What the next column faces once this one has a queen: each diagonal moves on by a row. */
static Attacks attacks_after(Attacks attacks, int row)
{
    const uint32_t queen = 1U << row;
    return (Attacks){attacks.level | queen, (attacks.falling | queen) << 1,
                     (attacks.rising | queen) >> 1};
}

static Subject last_queen(const Placement *queens)
{
    return queens->count > 0 ? queens_subject(queen_in(queens, queens->count - 1)) : NO_SUBJECT;
}

/* Fills the columns from this one on. True when the search is to stop. */
static bool place(const Search *search, int column, Attacks attacks)
{
    Trace *trace = search->trace;
    Queens *state = search->state;
    const int n = search->input->n;
    if (column == n) {
        if (++state->solutions == 1)
            state->first = state->standing;
        step(trace, QUEENS_SOLUTION, last_queen(&state->standing));
        return !search->input->finds_all;
    }

    const uint32_t attacked = attacks.level | attacks.falling | attacks.rising;
    for (int row = 0; row < n; row++) {
        const Square square = {column, row};
        state->tested++;
        if (attacked >> row & 1) {
            step(trace, QUEENS_ATTACKED, queens_subject(square));
            continue;
        }
        state->standing.rows[column] = (uint8_t)row;
        state->standing.count = column + 1;
        state->placed++;
        step(trace, QUEENS_PLACE, queens_subject(square));

        trace_enter(trace);
        const bool is_done = place(search, column + 1, attacks_after(attacks, row));
        trace_leave(trace);
        if (is_done)
            return true;

        state->standing.count = column;
        step(trace, QUEENS_TAKE_BACK, queens_subject(square));
    }
    step(trace, QUEENS_DEAD_END, last_queen(&state->standing));
    return false;
}

void queens_run(Trace *trace, const void *input)
{
    Queens *state = trace_frame(trace, sizeof *state);
    state->standing = ((const QueensInput *)input)->given;
    Attacks attacks = {0};
    for (int column = 0; column < state->standing.count; column++)
        attacks = attacks_after(attacks, state->standing.rows[column]);

    step(trace, QUEENS_START, NO_SUBJECT);
    place(&(Search){trace, input, state}, state->standing.count, attacks);
    step(trace, QUEENS_DONE, NO_SUBJECT);
}

int queens_attacker(const Placement *queens, Square square)
{
    for (int column = min_int(queens->count, square.column) - 1; column >= 0; column--) {
        const int rise = abs(queens->rows[column] - square.row);
        if (rise == 0 || rise == square.column - column)
            return column;
    }
    return NO_ATTACKER;
}

int queens_next_row(const Placement *queens, int row, int n)
{
    while (row < n && queens_attacker(queens, (Square){queens->count, row}) != NO_ATTACKER)
        row++;
    return row;
}
