/*
 * What backtracking works with: the choices that stand, and a recorder to tell its steps to. What
 * runs for every value is inline, since a large puzzle tries hundreds of millions.
 */
#ifndef BACKTRACK_RECORDER_H
#define BACKTRACK_RECORDER_H

#include "backtrack/state.h"

typedef struct {
    Trace *trace;
    int values;
    bool wants_one; /* the first solution ends the search */
    bool picks_fewest;

    /* The rest is the recorder's own. */
    BacktrackState *state;
    const Puzzle *puzzle;
    int variables;
    Assignment order;     /* the given variables, and then the others from the first */
    ValueSet **conflicts; /* by choice and variable: the values that it rules out there */
    ValueSet *ruled_out;  /* by variable; a new row for each choice that stands */
    Step began[PUZZLE_MAX_VARIABLES + 1];
    bool has_skipped; /* the call at hand only poses as a solution */
} Solver;

void solver_open(Solver *solver, Trace *trace, const Puzzle *puzzle);

static inline bool is_complete(const Solver *solver)
{
    return solver->state->standing.count == solver->variables || solver->has_skipped;
}

static inline int next_variable(const Solver *solver)
{
    return solver->order.variables[solver->state->standing.count];
}

/* With any choice that stands. */
static inline bool has_conflict(const Solver *solver, int variable, int value)
{
    return solver->ruled_out[variable] >> value & 1;
}

static inline ValueSet values_left(const Solver *solver, int variable)
{
    return UINT32_MAX >> (PUZZLE_MAX_VALUES - solver->values) & ~solver->ruled_out[variable];
}

/* Both look at the open variables, and of equals take the first. */
int variable_with_fewest_values(Solver *solver);
int variable_without_value(const Solver *solver); /* or NO_VARIABLE */

void place(Solver *solver, int variable, int value);

static inline void take_back(Solver *solver)
{
    solver->state->standing.count--;
    solver->ruled_out -= solver->variables;
}

static inline void backtrack_record(Solver *solver, BacktrackKind kind, int variable, int value)
{
    solver->state->tested += kind != BACKTRACK_TAKE_BACK;
    solver->state->variable = variable;
    if (kind == BACKTRACK_TAKE_BACK)
        trace_leave(solver->trace);
    step(solver->trace, (int)kind, choice_subject((Choice){variable, value}));
}

void backtrack_record_place(Solver *solver, int variable, int value);
void backtrack_record_variable(Solver *solver, BacktrackKind kind, int variable);
void backtrack_record_dead_end(Solver *solver, int variable);
/* Gives `stops` back. */
bool backtrack_record_solution(Solver *solver, bool stops);
void backtrack_record_end(Solver *solver, BacktrackKind kind);

#define show_start(solver) FROM_THIS_LINE(backtrack_record_end, solver, BACKTRACK_START)
#define show_conflict(solver, ...)                                                                 \
    FROM_THIS_LINE(backtrack_record, solver, BACKTRACK_CONFLICT, __VA_ARGS__)
#define show_place(...) FROM_THIS_LINE(backtrack_record_place, __VA_ARGS__)
#define show_take_back(solver, ...)                                                                \
    FROM_THIS_LINE(backtrack_record, solver, BACKTRACK_TAKE_BACK, __VA_ARGS__)
#define show_pick(solver, variable)                                                                \
    FROM_THIS_LINE(backtrack_record_variable, solver, BACKTRACK_PICK, variable)
#define show_wipe_out(solver, variable)                                                            \
    FROM_THIS_LINE(backtrack_record_variable, solver, BACKTRACK_WIPE_OUT, variable)
#define show_dead_end(...) FROM_THIS_LINE(backtrack_record_dead_end, __VA_ARGS__)
#define show_solution(...) FROM_THIS_LINE(backtrack_record_solution, __VA_ARGS__)
#define show_done(solver) FROM_THIS_LINE(backtrack_record_end, solver, BACKTRACK_DONE)

void run_backtracking(Solver *solver);
void run_forward_checking(Solver *solver);

static inline void backtrack_run(Trace *trace, const void *puzzle)
{
    Solver solver;
    solver_open(&solver, trace, puzzle);
    if (looks_ahead(puzzle))
        run_forward_checking(&solver);
    else
        run_backtracking(&solver);
}

#endif
