#include "backtrack/recorder.h"

/* Worked out when the choice is first made, since most runs make few of the choices. */
static const ValueSet *conflicts_of(Solver *solver, Choice choice)
{
    const Puzzle *puzzle = solver->puzzle;
    ValueSet **row = &solver->conflicts[choice.variable * solver->values + choice.value];
    if (*row)
        return *row;
    *row = NEW(solver->trace->arena, ValueSet, (size_t)puzzle->variables);
    for (int variable = 0; variable < puzzle->variables; variable++)
        for (int value = 0; value < puzzle->values && variable != choice.variable; value++)
            if (puzzle->conflict(puzzle, choice, (Choice){variable, value}))
                (*row)[variable] |= (ValueSet)1 << value;
    return *row;
}

void solver_open(Solver *solver, Trace *trace, const Puzzle *puzzle)
{
    const size_t variables = (size_t)puzzle->variables;
    *solver = (Solver){
        .trace = trace,
        .values = puzzle->values,
        .wants_one = !puzzle->finds_all,
        .picks_fewest = puzzle->strategy == STRATEGY_FEWEST,
        .state = trace_frame(trace, sizeof(BacktrackState)),
        .variables = puzzle->variables,
        .order = puzzle->given,
        .puzzle = puzzle,
        .conflicts = NEW(trace->arena, ValueSet *, variables * (size_t)puzzle->values),
        .ruled_out = NEW(trace->arena, ValueSet, (variables + 1) * variables),
    };
    while (solver->order.count < puzzle->variables)
        assignment_add(&solver->order, (Choice){first_open_variable(&solver->order), 0});
    for (int i = 0; i < puzzle->given.count; i++)
        place(solver, puzzle->given.variables[i], puzzle->given.values[i]);
}

/* It comes next in `order`, which place() needs to know the variables that stay open. */
int variable_with_fewest_values(Solver *solver)
{
    uint8_t *open = solver->order.variables;
    const int first = solver->state->standing.count;
    int best = first;
    int least = INT32_MAX;
    for (int i = first; i < solver->variables; i++) {
        const int rank =
            __builtin_popcount(values_left(solver, open[i])) * PUZZLE_MAX_VARIABLES + open[i];
        best = rank < least ? i : best;
        least = min_int(least, rank);
    }
    const uint8_t variable = open[best];
    open[best] = open[first];
    return open[first] = variable;
}

int variable_without_value(const Solver *solver)
{
    int found = NO_VARIABLE;
    for (int i = solver->state->standing.count; i < solver->variables; i++) {
        const int variable = solver->order.variables[i];
        if (!values_left(solver, variable) && (found == NO_VARIABLE || variable < found))
            found = variable;
    }
    return found;
}

void place(Solver *solver, int variable, int value)
{
    const int count = solver->variables;
    const ValueSet *more = conflicts_of(solver, (Choice){variable, value});
    const ValueSet *before = solver->ruled_out;
    ValueSet *after = solver->ruled_out += count;
    assignment_add(&solver->state->standing, (Choice){variable, value});
    for (int i = solver->state->standing.count; i < count; i++) {
        const int open = solver->order.variables[i];
        after[open] = before[open] | more[open];
    }
}

/* A call that ends in a dead end changes nothing but the frame, so that is its summary. */
void backtrack_record_place(Solver *solver, int variable, int value)
{
    BacktrackState *state = solver->state;
    state->placed++;
    backtrack_record(solver, BACKTRACK_PLACE, variable, value);
    trace_enter(solver->trace);
    solver->began[state->standing.count] = trace_stamp(solver->trace);
    const BacktrackState *after = trace_skip_call(solver->trace);
    solver->has_skipped = after != NULL;
    if (after)
        *state = *after;
}

static Subject latest_subject(const Assignment *standing)
{
    return standing->count > 0 ? choice_subject(last_choice(standing)) : NO_SUBJECT;
}

void backtrack_record_variable(Solver *solver, BacktrackKind kind, int variable)
{
    solver->state->variable = variable;
    step(solver->trace, (int)kind, latest_subject(&solver->state->standing));
}

void backtrack_record_dead_end(Solver *solver, int variable)
{
    const BacktrackState *state = solver->state;
    backtrack_record_variable(solver, BACKTRACK_DEAD_END, variable);
    trace_end_call(solver->trace, solver->began[state->standing.count], state, sizeof *state);
}

bool backtrack_record_solution(Solver *solver, bool stops)
{
    BacktrackState *state = solver->state;
    if (solver->has_skipped)
        return false;
    if (++state->solutions == 1)
        state->first = state->standing;
    step(solver->trace, BACKTRACK_SOLUTION, latest_subject(&state->standing));
    return stops;
}

void backtrack_record_end(Solver *solver, BacktrackKind kind)
{
    solver->trace->depth = 0;
    step(solver->trace, (int)kind, NO_SUBJECT);
}
