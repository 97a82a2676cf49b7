/* The ends-parity lesson: its keys, its words and its results. */
#include "lessons/ends/ends_parity.h"
#include "lessons/registry.h"

enum { NUMBERS };

static const Key keys[] = {
    [NUMBERS] = ENDS_KEY("the row, of even length", "3 2 2 3 1 2"),
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const Numbers numbers = values[NUMBERS].numbers;
    if (numbers.count % 2 != 0)
        return fail_key(error, "numbers",
                        "the row has %s, and parity needs an even length; the lesson ends takes "
                        "a row of any length",
                        label_count((int64_t)numbers.count, "number", "numbers").text);
    *input = ends_row_new(numbers, arena);
    return true;
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"add up the odd and the even positions",
         AT(ENDS_START) | AT(ENDS_SUM_ODD) | AT(ENDS_SUM_EVEN)},
        {"mine ← the larger class, even on a tie", AT(ENDS_CHOOSE_CLASS)},
        {"until the row is empty", AT(ENDS_FOLD) | AT(ENDS_DONE)},
        {"  first takes the end that is in mine", AT(ENDS_FIRST_TURN) | AT(ENDS_FIRST_TAKES)},
        {"  second takes an end: neither is in mine", AT(ENDS_SECOND_TURN) | AT(ENDS_SECOND_TAKES)},
        {0},
    };
    (void)moment;
    return listing;
}

static const char *other_name(const EndsParity *state)
{
    return parity_name(parity_other(state->chosen));
}

static void narrate_choice(const EndsParity *state, Text *text)
{
    const int64_t odd = state->sums[PARITY_ODD];
    const int64_t even = state->sums[PARITY_EVEN];
    if (odd == even)
        text_add(text, "Both classes hold %" PRId64 ", exactly half, so either will do.", odd);
    else
        text_add(text, "%" PRId64 " beats %" PRId64 ", so the %s class holds more than half.",
                 max_int64(odd, even), min_int64(odd, even), parity_name(state->chosen));
    text_add(text, " First sets out to take every %s position, whatever second does.",
             parity_name(state->chosen));
}

static void narrate_turn(const Numbers *row, const EndsParity *state, Text *text)
{
    const Stretch rest = state->game.rest;
    if (ends_mover(row, rest) == HAND_FIRST)
        text_add(text,
                 "The row has even length, so its ends differ: position %d is %s and position %d "
                 "is %s. Which does first take?",
                 rest.low + 1, parity_name(parity_of(rest.low)), rest.high + 1,
                 parity_name(parity_of(rest.high)));
    else if (stretch_length(rest) == 1)
        text_add(text, "Only position %d is left for second, and it is an %s one.", rest.low + 1,
                 other_name(state));
    else
        text_add(text,
                 "The row has odd length, so its ends are alike: positions %d and %d are both %s. "
                 "Second cannot reach an %s one.",
                 rest.low + 1, rest.high + 1, other_name(state), parity_name(state->chosen));
}

static void narrate_take(const Numbers *row, const EndsParity *state, Text *text)
{
    const EndsMove move = state->game.moves[state->game.played - 1];
    const int position = stretch_end(move.from, move.end);
    const int64_t number = row->items[position];
    const int64_t passed = row->items[move.from.low + move.from.high - position];
    const int uncovered = stretch_end(state->game.rest, move.end) + 1;
    if (ends_mover(row, move.from) == HAND_FIRST) {
        text_add(text, "First takes the %" PRId64 " at %s position %d", number,
                 parity_name(state->chosen), position + 1);
        if (passed > number)
            text_add(text, ", though the %" PRId64 " is larger", passed);
        text_add(text, ". Behind it lies position %d, so only %s ones are on offer.", uncovered,
                 other_name(state));
    } else if (stretch_length(move.from) == 1) {
        text_add(text, "Second takes the last number, %" PRId64 ", and holds the whole %s class.",
                 number, other_name(state));
    } else {
        text_add(text,
                 "Second takes the %" PRId64 " and uncovers %s position %d for first. The other "
                 "end would have uncovered an %s position too.",
                 number, parity_name(state->chosen), uncovered, parity_name(state->chosen));
    }
}

static void narrate(const Moment *moment, Text *text)
{
    const Numbers *row = moment->input;
    const EndsParity *state = moment->frame;
    const EndsKind kind = (EndsKind)moment->kind;
    const int64_t *scores = state->game.scores;
    if (kind == ENDS_START)
        text_add(text,
                 "Two players take turns to take a number from either end of this row of %s. Can "
                 "the first make sure of at least half of the total?",
                 label_grouped((int64_t)row->count).text);
    else if (kind == ENDS_SUM_ODD)
        text_add(text,
                 "Split the row into two classes, by position and not by value. The numbers at "
                 "the odd positions add up to %" PRId64 ".",
                 state->sums[PARITY_ODD]);
    else if (kind == ENDS_SUM_EVEN)
        text_add(text,
                 "Those at the even positions add up to %" PRId64 ". The two classes share the "
                 "total, so one has at least half. Which should first go for?",
                 state->sums[PARITY_EVEN]);
    else if (kind == ENDS_CHOOSE_CLASS)
        narrate_choice(state, text);
    else if (ends_is_turn(kind))
        narrate_turn(row, state, text);
    else if (ends_is_take(kind))
        narrate_take(row, state, text);
    else if (kind == ENDS_FOLD)
        ends_narrate_fold(&state->game, text);
    else
        text_add(text,
                 "First has %" PRId64 " against %" PRId64 ": at least half, for one O(n) pass "
                 "over the row. That is safe, but not always the most; the lesson ends finds that.",
                 scores[HAND_FIRST], scores[HAND_SECOND]);
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const EndsParity *state = moment->frame;
    const int kind = moment->kind;
    const Label unset = label("–");
    gauge(gauges, "odd", kind >= ENDS_SUM_ODD ? label_number(state->sums[PARITY_ODD]) : unset);
    gauge(gauges, "even", kind >= ENDS_SUM_EVEN ? label_number(state->sums[PARITY_EVEN]) : unset);
    gauge(gauges, "mine",
          kind >= ENDS_CHOOSE_CLASS ? label("%s", parity_name(state->chosen)) : unset);
    gauge(gauges, "left", label_count(stretch_length(state->game.rest), "number", "numbers"));
}

static void report(const Moment *end, Result *result)
{
    const EndsParity *state = end->frame;
    result_number(result, "first", state->game.scores[HAND_FIRST]);
    result_number(result, "second", state->game.scores[HAND_SECOND]);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    const int64_t *scores = ((const EndsParity *)end->frame)->game.scores;
    (void)hint;
    text_add(line, "%" PRId64 " %" PRId64, scores[HAND_FIRST], scores[HAND_SECOND]);
}

static const Exercise exercise = {
    "The even length n, then the n numbers. The answer is the two scores.",
    ends_read_exercise,
    answer,
};

const Lesson ends_parity_lesson = {
    .name = "ends-parity",
    .title = "Ends by parity",
    .topic = TOPIC_GAMES,
    .summary = "Half of the row is safe: take every other number",
    .rules = "Two players take turns to take a number from either end of a row of even length. "
             "The first wins with at least half of the total.\nThe first player adds up the odd "
             "and the even positions, and always takes from the larger class, the even one on a "
             "tie. Both ends are then of the other class, so the second player cannot interfere; "
             "here it takes the larger end.",
    .keys = keys,
    .prepare = prepare,
    .run = ends_parity_run,
    .events = AT(ENDS_CHOOSE_CLASS) | AT(ENDS_FIRST_TAKES) | AT(ENDS_SECOND_TAKES),
    .event_name = "the choice of class, or a move",
    .outline = outline,
    .narrate = narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &ends_parity_tutor,
    .game = &ends_parity_game,
};
