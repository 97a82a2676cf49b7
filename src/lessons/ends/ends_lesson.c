/* The ends lesson: its keys, its pseudocode and its results. */
#include "lessons/ends/ends.h"
#include "lessons/registry.h"

enum { NUMBERS };

static const Key keys[] = {
    [NUMBERS] = ENDS_KEY("the row", "3 2 2 3 1 2"),
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    (void)error;
    *input = ends_row_new(values[NUMBERS].numbers, arena);
    return true;
}

/* Five lines, so that a projector shows them all: those of the player whose diagonal it is. */
static const CodeLine *outline(const Moment *moment)
{
#define FILLING(player, left, right, better)                                                       \
    {                                                                                              \
        {"Opt(i,i) ← a[i] on first's turn, else 0", AT(ENDS_START) | AT(ENDS_SINGLES)},            \
            {"for each longer i…j; " player " moves:", AT(ENDS_DIAGONAL)},                         \
            {"  L ← " left "Opt(i+1,j)", AT(ENDS_WEIGH)}, {"  R ← " right "Opt(i,j-1)", 0},        \
            {"  Opt(i,j) ← " better "(L, R)", AT(ENDS_FILL)}, {0},                                 \
    }
    static const CodeLine filling[][6] = {
        [HAND_FIRST] = FILLING("first", "a[i] + ", "a[j] + ", "max"),
        [HAND_SECOND] = FILLING("second", "", "", "min"),
    };
    static const CodeLine playing[] = {
        {"i ← 1; j ← n; while i ≤ j", AT(ENDS_FOLD)},
        {"  read L and R from the table", AT(ENDS_FIRST_TURN) | AT(ENDS_SECOND_TURN)},
        {"  first: take a[i] if L > R, else a[j]", AT(ENDS_FIRST_TAKES)},
        {"  second: take a[i] if L < R, else a[j]", AT(ENDS_SECOND_TAKES)},
        {"first has Opt(1,n), second the rest", AT(ENDS_DONE)},
        {0},
    };
    if (moment->kind >= ENDS_FIRST_TURN)
        return playing;
    const Stretch current = ends_current(moment);
    return filling[stretch_length(current) > 0 ? ends_mover(moment->input, current) : HAND_FIRST];
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Numbers *row = moment->input;
    const Ends *state = moment->frame;
    const Stretch current = ends_current(moment);
    const bool is_set = stretch_length(current) > 0;
    const int64_t count = (int64_t)row->count;
    const int64_t known = ends_cells_known(row, state);
    const Label unset = label("–");
    gauge(gauges, "i", is_set ? label_number(current.low + 1) : unset);
    gauge(gauges, "j", is_set ? label_number(current.high + 1) : unset);
    gauge(gauges, "turn", is_set ? label("%s", hand_name(ends_mover(row, current))) : unset);
    gauge(
        gauges, "cells",
        label("%s of %s", label_grouped(known).text, label_grouped(count * (count + 1) / 2).text));
}

static int64_t score(const Moment *end, Hand hand)
{
    const Numbers *row = end->input;
    const int64_t first = ends_opt(end->frame, ends_whole(row));
    return hand == HAND_FIRST ? first : ends_total(row) - first;
}

static void report(const Moment *end, Result *result)
{
    const Ends *state = end->frame;
    result_number(result, "first", score(end, HAND_FIRST));
    result_number(result, "second", score(end, HAND_SECOND));
    result_string(result, "move", state->opening == END_LEFT ? "L" : "R");
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    text_add(line, "%" PRId64 " %" PRId64, score(end, HAND_FIRST), score(end, HAND_SECOND));
}

static const Exercise exercise = {
    "The length n, then the n numbers. The answer is the two scores.",
    ends_read_exercise,
    answer,
};

const Lesson ends_lesson = {
    .name = "ends",
    .title = "Ends, best play",
    .topic = TOPIC_GAMES,
    .summary = "The best score, from a triangle of states",
    .rules = "Two players take turns to take a number from either end of a row, and each wants "
             "the largest sum.\nOpt(i,j) is what the first player can still collect when positions "
             "i to j are left: a maximum on that player's turn, and a minimum on the other's. "
             "Short stretches are worked out before long ones. A tie takes the right end.",
    .keys = keys,
    .prepare = prepare,
    .run = ends_run,
    .events = AT(ENDS_SINGLES) | AT(ENDS_DIAGONAL) | AT(ENDS_FIRST_TAKES) | AT(ENDS_SECOND_TAKES),
    .event_name = "a new diagonal, or a move",
    .outline = outline,
    .narrate = ends_narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &ends_tutor,
    .game = &ends_game,
};
