/*
 * Forward checking. Each placement strikes out the values that it rules
 * out elsewhere, and is taken back at once if some variable has none left.
 * It may also go on with the variable that has the fewest values.
 */
#include "backtrack/recorder.h"

/* True if the search is to stop. */
static bool backtrack(Solver *solver)
{
    if (is_complete(solver))
        return show_solution(solver, solver->wants_one);
    int variable = next_variable(solver);
    if (solver->picks_fewest) {
        variable = variable_with_fewest_values(solver);
        show_pick(solver, variable);
    }
    for (int value = 0; value < solver->values; value++) {
        if (has_conflict(solver, variable, value))
            continue; /* it has been struck out */
        place(solver, variable, value);
        show_place(solver, variable, value);
        const int stuck = variable_without_value(solver);
        if (stuck != NO_VARIABLE)
            show_wipe_out(solver, stuck);
        else if (backtrack(solver))
            return true;
        take_back(solver);
        show_take_back(solver, variable, value);
    }
    show_dead_end(solver, variable);
    return false;
}

void run_forward_checking(Solver *solver)
{
    show_start(solver);
    backtrack(solver);
    show_done(solver);
}
