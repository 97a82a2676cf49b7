/* What is written beside the steps of any puzzle, and after them: pseudocode, counts, results. */
#include "backtrack/lesson.h"

#include "base/language.h"

const CodeLine *backtrack_outline(const Moment *moment)
{
    static const CodeLine plain[] = {
        {N_("fill(): if all are filled, a solution"), AT(BACKTRACK_START) | AT(BACKTRACK_SOLUTION)},
        {N_("  each value: if it conflicts, skip it"), AT(BACKTRACK_CONFLICT)},
        {N_("    place it; fill()"), AT(BACKTRACK_PLACE)},
        {N_("    take it back"), AT(BACKTRACK_TAKE_BACK)},
        {N_("  no value is left: go back"), AT(BACKTRACK_DEAD_END)},
        {0},
    };
    static const CodeLine forward[] = {
        {N_("fill(): if all are filled, a solution"), AT(BACKTRACK_START) | AT(BACKTRACK_SOLUTION)},
        {N_("  each value: place it, remove conflicts"), AT(BACKTRACK_PLACE)},
        {N_("    fill(), if all still have a value"), AT(BACKTRACK_WIPE_OUT)},
        {N_("    take it back"), AT(BACKTRACK_TAKE_BACK)},
        {N_("  no value is left: go back"), AT(BACKTRACK_DEAD_END)},
        {0},
    };
    static const CodeLine fewest[] = {
        {N_("fill(): if all are filled, a solution"), AT(BACKTRACK_START) | AT(BACKTRACK_SOLUTION)},
        {N_("  pick the one with the fewest values"), AT(BACKTRACK_PICK)},
        {N_("  each value: place it, remove conflicts"), AT(BACKTRACK_PLACE)},
        {N_("    fill(), if all still have a value"), AT(BACKTRACK_WIPE_OUT)},
        {N_("    take it back; after the last, go back"),
         AT(BACKTRACK_TAKE_BACK) | AT(BACKTRACK_DEAD_END)},
        {0},
    };
    static const CodeLine around_it[] = {
        {N_("start with what is given"), 0},
        {N_("fill()"), 0},
        {N_("report what was found"), AT(BACKTRACK_DONE)},
        {0},
    };
    static const CodeLine *const searches[] = {plain, forward, fewest};
    return moment->kind == BACKTRACK_DONE ? around_it
                                          : searches[((const Puzzle *)moment->input)->strategy];
}

Listing backtrack_listing(const void *input)
{
    static const CodeLine pseudocode[] = {
        {N_("backtrack():"), 0},
        {N_("  if all variables have a value:"), 0},
        {N_("    a solution; stop if one is enough"), AT(BACKTRACK_SOLUTION)},
        {N_("  take the next empty variable"), 0},
        {N_("  for each of its values:"), 0},
        {N_("    if it has a conflict: skip it"), AT(BACKTRACK_CONFLICT)},
        {N_("    place the value"), AT(BACKTRACK_PLACE)},
        {N_("    backtrack()"), 0},
        {N_("    take the value back"), AT(BACKTRACK_TAKE_BACK)},
        {N_("  no value is left: a dead end"), AT(BACKTRACK_DEAD_END)},
        {N_("start: backtrack()"), AT(BACKTRACK_START)},
        {N_("report what was found"), AT(BACKTRACK_DONE)},
        {0},
    };
    static const CodeLine forward[] = {
        {N_("backtrack():"), 0},
        {N_("  if all variables have a value:"), 0},
        {N_("    a solution; stop if one is enough"), AT(BACKTRACK_SOLUTION)},
        {N_("  take the next variable, or else the"), AT(BACKTRACK_PICK)},
        {N_("    one with the fewest values left"), 0},
        {N_("  for each value that it has left:"), 0},
        {N_("    place it; remove conflicts"), AT(BACKTRACK_PLACE)},
        {N_("    if a variable has none left: fail"), AT(BACKTRACK_WIPE_OUT)},
        {N_("    else: backtrack()"), 0},
        {N_("    take the value back"), AT(BACKTRACK_TAKE_BACK)},
        {N_("  no value is left: a dead end"), AT(BACKTRACK_DEAD_END)},
        {N_("start: backtrack()"), AT(BACKTRACK_START)},
        {N_("report what was found"), AT(BACKTRACK_DONE)},
        {0},
    };
    if (looks_ahead(input))
        return (Listing){forward, .files = {"src/backtrack/forward.c"}};
    return (Listing){pseudocode, .files = {"src/backtrack/algorithm.c"}};
}

void backtrack_measure(const Moment *moment, Gauges *gauges)
{
    const Puzzle *puzzle = moment->input;
    const BacktrackState *state = moment->frame;
    const int standing = state->standing.count;
    if (moment->kind != BACKTRACK_DONE)
        gauge(gauges, N_("filled"), label(_("%d of %d"), standing, puzzle->variables));
    if (!looks_ahead(puzzle))
        gauge(gauges, N_("tested"), label_grouped(state->tested));
    gauge(gauges, N_("placed"), label_grouped(state->placed));
    gauge(gauges, N_("taken back"), label_grouped(count_taken_back(puzzle, state)));
    gauge(gauges, N_("solutions"), label_grouped(state->solutions));
}

void backtrack_write_solution(const Moment *end, const char *between, Text *text)
{
    const Assignment *first = &((const BacktrackState *)end->frame)->first;
    for (int variable = 0; variable < first->count; variable++)
        text_add(text, "%s%s", variable > 0 ? between : "",
                 value_name(first->values[assignment_find(first, variable)]).text);
}

void backtrack_report_solution(const Moment *end, const char *name, Result *result)
{
    const BacktrackState *state = end->frame;
    int64_t values[PUZZLE_MAX_VARIABLES] = {0};
    for (int i = 0; i < state->first.count; i++)
        values[state->first.variables[i]] = state->first.values[i] + 1;
    if (state->solutions == 0)
        result_none(result, name);
    else
        result_numbers(result, name, values, (size_t)state->first.count);
}

void backtrack_report_counts(const Moment *end, Result *result)
{
    const BacktrackState *state = end->frame;
    result_number(result, "solutions", state->solutions);
    result_number(result, "placed", state->placed);
}
