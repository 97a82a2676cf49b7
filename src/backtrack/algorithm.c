/*
 * Backtracking gives each variable in turn a value that has no conflict,
 * and at a dead end takes the latest one back. For the queens, a variable
 * is a column, its value is a row, and a conflict is an attack.
 */
#include "backtrack/recorder.h"

/* True if the search is to stop. */
static bool backtrack(Solver *solver)
{
    if (is_complete(solver))
        return show_solution(solver, solver->wants_one);
    const int variable = next_variable(solver);
    for (int value = 0; value < solver->values; value++) {
        if (has_conflict(solver, variable, value)) {
            show_conflict(solver, variable, value);
            continue;
        }
        place(solver, variable, value);
        show_place(solver, variable, value);
        if (backtrack(solver))
            return true;
        take_back(solver);
        show_take_back(solver, variable, value);
    }
    show_dead_end(solver, variable);
    return false;
}

void run_backtracking(Solver *solver)
{
    show_start(solver);
    backtrack(solver);
    show_done(solver);
}
