/* What is written beside the steps of any puzzle, and after them: pseudocode, counts, results. */
#include "backtrack/lesson.h"

#include "base/language.h"

Listing backtrack_listing(const void *input)
{
    static const CodeLine pseudocode[] = {
        {N_("backtrack():"), 0},
        {N_("  if all variables have a value:"), 0},
        {N_("    a solution; stop if one will do"), AT(BACKTRACK_SOLUTION)},
        {N_("  take the next open variable"), 0},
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
        {N_("    a solution; stop if one will do"), AT(BACKTRACK_SOLUTION)},
        {N_("  take the next open variable, or the"), AT(BACKTRACK_PICK)},
        {N_("    one with the fewest values left"), 0},
        {N_("  for each value that it has left:"), 0},
        {N_("    place it; strike out its conflicts"), AT(BACKTRACK_PLACE)},
        {N_("    if a variable has none left: fail"), AT(BACKTRACK_WIPE_OUT)},
        {N_("    else: backtrack()"), 0},
        {N_("    take the value back"), AT(BACKTRACK_TAKE_BACK)},
        {N_("  no value is left: a dead end"), AT(BACKTRACK_DEAD_END)},
        {N_("start: backtrack()"), AT(BACKTRACK_START)},
        {N_("report what was found"), AT(BACKTRACK_DONE)},
        {0},
    };
    if (((const Puzzle *)input)->strategy != STRATEGY_PLAIN)
        return (Listing){forward, .files = {"src/backtrack/forward.c"}};
    return (Listing){pseudocode, .files = {"src/backtrack/algorithm.c"}};
}

void backtrack_measure(const Moment *moment, Gauges *gauges)
{
    const Puzzle *puzzle = moment->input;
    const BacktrackState *state = moment->frame;
    const int standing = state->standing.count;
    if (moment->kind != BACKTRACK_DONE)
        gauge(gauges, _("filled"), label(_("%d of %d"), standing, puzzle->variables));
    gauge(gauges, _("tested"), label_grouped(state->tested));
    gauge(gauges, _("placed"), label_grouped(state->placed));
    gauge(gauges, _("taken back"), label_grouped(state->placed + puzzle->given.count - standing));
    gauge(gauges, _("solutions"), label_grouped(state->solutions));
}

void backtrack_report(const Moment *end, const char *name, Result *result)
{
    const BacktrackState *state = end->frame;
    int64_t values[PUZZLE_MAX_VARIABLES] = {0};
    for (int i = 0; i < state->first.count; i++)
        values[state->first.variables[i]] = state->first.values[i] + 1;
    if (state->solutions == 0)
        result_none(result, name);
    else
        result_numbers(result, name, values, (size_t)state->first.count);
    result_number(result, "solutions", state->solutions);
    result_number(result, "placed", state->placed);
    result_number(result, "tested", state->tested);
}
