/* The live counts of any puzzle, and its results. */
#include "backtrack/lesson.h"

#include "base/language.h"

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

void backtrack_write_answer(const Moment *end, const char *between, Text *line)
{
    backtrack_write_solution(end, between, line);
    if (((const BacktrackState *)end->frame)->solutions == 0)
        text_add(line, "none");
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
