/* The queens lesson: its keys, its pseudocode and its results. */
#include "lessons/queens/state.h"
#include "lessons/registry.h"

enum { N, FIND };

static const Key keys[] = {
    [N] = {"n", VALUE_NUMBER, "the queens, and the side of the board; up to 14 with find=all",
           .example = "8", .range = {1, QUEENS_MAX}},
    [FIND] = {"find", VALUE_CHOICE, "stop at the first solution, or count them all",
              .choices = CHOICES("first", "all")},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    QueensInput *input = NEW(arena, QueensInput, 1);
    *input = (QueensInput){(int)values[N].number, .finds_all = values[FIND].choice == 1};
    if (input->finds_all && input->n > QUEENS_MAX_FOR_ALL)
        return fail_key(error, "n",
                        "finding all solutions for n = %d would take too long; find=all accepts n "
                        "up to %d, and find=first up to %d",
                        input->n, QUEENS_MAX_FOR_ALL, QUEENS_MAX);
    *result = input;
    return true;
}

static const CodeLine *outline(const Moment *moment)
{
#define LISTING(when_full)                                                                         \
    {                                                                                              \
        {"place(column): if all are full, " when_full, AT(QUEENS_START) | AT(QUEENS_SOLUTION)},    \
            {"  each row: if it is attacked, skip it", AT(QUEENS_ATTACKED)},                       \
            {"    put a queen there; place(column + 1)", AT(QUEENS_PLACE)},                        \
            {"    take the queen back", AT(QUEENS_TAKE_BACK)},                                     \
            {"  no row is left: go back a column", AT(QUEENS_DEAD_END)}, {0},                      \
    }
    static const CodeLine listings[][6] = {LISTING("stop"), LISTING("count it")};
    static const CodeLine outline[] = {
        {"start with an empty board", 0},
        {"place(column a)", 0},
        {"report what was found", AT(QUEENS_DONE)},
        {0},
    };
    const QueensInput *input = moment->input;
    return moment->kind == QUEENS_DONE ? outline : listings[input->finds_all];
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const QueensInput *input = moment->input;
    const Queens *state = moment->frame;
    if (moment->kind != QUEENS_DONE)
        gauge(gauges, "on board", label("%d of %d", state->standing.count, input->n));
    gauge(gauges, "tested", label_grouped(state->tested));
    gauge(gauges, "placed", label_grouped(state->placed));
    gauge(gauges, "taken back", label_grouped(state->placed - state->standing.count));
    gauge(gauges, "solutions", label_grouped(state->solutions));
}

static void report(const Moment *end, Result *result)
{
    const Queens *state = end->frame;
    if (state->solutions == 0) {
        result_none(result, "rows");
    } else {
        result_open_list(result, "rows");
        for (int column = 0; column < state->first.count; column++)
            result_number(result, NULL, state->first.rows[column] + 1);
        result_close_list(result);
    }
    result_number(result, "solutions", state->solutions);
    result_number(result, "placed", state->placed);
    result_number(result, "tested", state->tested);
}

const Lesson queens_lesson = {
    .name = "queens",
    .title = "Queens",
    .topic = TOPIC_SEARCH,
    .summary = "Backtracking: at a dead end, undo the last choice",
    .rules = "Put n queens on an n × n board so that no two share a row, a column or a diagonal.\n"
             "The columns are filled from the left, and in each the rows are tried from the top. "
             "When a column has no safe row left, the search goes back one column and moves that "
             "queen on. It is a walk through a tree with a level for each column.",
    .keys = keys,
    .prepare = prepare,
    .run = queens_run,
    .events = AT(QUEENS_TAKE_BACK) | AT(QUEENS_SOLUTION),
    .event_name = "a queen taken back, or a solution",
    .outline = outline,
    .narrate = queens_narrate,
    .measure = measure,
    .report = report,
    .tutor = &queens_tutor,
    .game = &queens_game,
};
