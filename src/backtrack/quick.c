/* Backtracking for `solve`: it takes no steps, and goes straight to the values that are allowed. */
#include "backtrack/lesson.h"

#include "base/language.h"

enum { PLACEMENTS_A_POLL = 1 << 16 };

typedef struct {
    Solver solver;
    bool looks_ahead;
    int64_t most_placements;
} Walk;

/* True if the search is to stop. Only the plain one counts the values that it finds ruled out. */
static bool fill(Walk *walk)
{
    Solver *solver = &walk->solver;
    BacktrackState *state = solver->state;
    if (is_complete(solver)) {
        if (++state->solutions == 1)
            state->first = state->standing;
        return solver->wants_one;
    }
    const int variable =
        solver->picks_fewest ? variable_with_fewest_values(solver) : next_variable(solver);
    for (ValueSet left = values_left(solver, variable); left; left &= left - 1) {
        const int value = __builtin_ctz(left);
        if (++state->placed % PLACEMENTS_A_POLL == 0) {
            trace_poll(solver->trace);
            if (state->placed > walk->most_placements)
                return true;
        }
        place(solver, variable, value);
        if (!(walk->looks_ahead && variable_without_value(solver) != NO_VARIABLE) && fill(walk)) {
            state->tested += value + 1;
            return true;
        }
        take_back(solver);
    }
    state->tested += solver->values;
    return false;
}

void backtrack_solve(Trace *trace, const void *input)
{
    const Puzzle *puzzle = input;
    Walk walk = {.looks_ahead = looks_ahead(puzzle),
                 .most_placements = puzzle->most_placements ? puzzle->most_placements : INT64_MAX};
    solver_open(&walk.solver, trace, puzzle);
    const bool is_counted = puzzle->count_all && puzzle->finds_all && !walk.looks_ahead;
    BacktrackState *state = walk.solver.state;
    walk.solver.wants_one |= is_counted;
    fill(&walk);
    if (walk.looks_ahead)
        state->tested = state->placed;
    if (!is_counted)
        return;
    const Totals totals = puzzle->count_all(trace, puzzle);
    state->placed = totals.placed;
    state->solutions = totals.solutions;
    state->tested = (1 + totals.placed - totals.solutions) * puzzle->values;
    state->standing = puzzle->given;
}

static bool refuse_search(const Puzzle *puzzle, Error *error)
{
    const int64_t most = puzzle->most_placements;
    return fail_key(
        error, "search",
        puzzle->strategy != STRATEGY_FEWEST
            ? PLURAL("this search would make more than %s placement; try search=fewest, or a "
                     "smaller puzzle",
                     "this search would make more than %s placements; try search=fewest, or a "
                     "smaller puzzle",
                     most)
        : puzzle->finds_all
            ? PLURAL("this search would make more than %s placement; try find=first, or a smaller "
                     "puzzle",
                     "this search would make more than %s placements; try find=first, or a smaller "
                     "puzzle",
                     most)
            : PLURAL("this search would make more than %s placement; give a smaller puzzle",
                     "this search would make more than %s placements; give a smaller puzzle", most),
        label_grouped(most).text);
}

bool backtrack_check_cost(const void *input, Poll poll, Error *error)
{
    const Puzzle *puzzle = input;
    if (puzzle->most_placements == 0)
        return true;
    Arena arena = {0};
    const Outcome outcome = trace_run(backtrack_solve, puzzle, &arena,
                                      (Watcher){.poll = poll, .wants_result_only = true});
    const bool fits =
        outcome.end == PASS_FINISHED &&
        ((const BacktrackState *)outcome.last.frame)->placed <= puzzle->most_placements;
    arena_free(&arena);
    if (outcome.end == PASS_CANCELLED)
        return fail_cancelled(error);
    return fits || refuse_search(puzzle, error);
}
