/* Backtracking for `solve`: it takes no steps, and goes straight to the values that are allowed. */
#include "backtrack/lesson.h"

enum { PLACEMENTS_A_POLL = 1 << 16 };

static bool fill(Solver *solver)
{
    BacktrackState *state = solver->state;
    if (is_complete(solver)) {
        if (++state->solutions == 1)
            state->first = state->standing;
        return solver->wants_one;
    }
    const int variable = next_variable(solver);
    const ValueSet all = UINT32_MAX >> (PUZZLE_MAX_VALUES - solver->values);
    for (ValueSet left = all & ~solver->ruled_out[variable]; left; left &= left - 1) {
        const int value = __builtin_ctz(left);
        if (++state->placed % PLACEMENTS_A_POLL == 0)
            trace_poll(solver->trace);
        place(solver, variable, value);
        if (fill(solver)) {
            state->tested += value + 1;
            return true;
        }
        take_back(solver);
    }
    state->tested += solver->values;
    return false;
}

void backtrack_solve(Trace *trace, const void *puzzle)
{
    Solver solver;
    solver_open(&solver, trace, puzzle);
    fill(&solver);
}
