/* The narration of ends-parity. */
#include "lessons/ends/ends.h"

static const char *other_name(const Ends *state)
{
    return parity_name(parity_other(state->chosen));
}

static void narrate_choice(const Ends *state, Text *text)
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

static void narrate_turn(const Ends *state, Text *text)
{
    const Stretch rest = state->rest;
    if (ends_mover(state, rest) == HAND_FIRST)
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

static void narrate_take(const Ends *state, Text *text)
{
    const EndsMove move = ends_last_move(state);
    const int position = move.position;
    const int64_t number = state->row->items[position];
    const int64_t passed = state->row->items[move.from.low + move.from.high - position];
    const int uncovered = stretch_end(state->rest, move.end) + 1;
    if (ends_mover(state, move.from) == HAND_FIRST) {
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

void ends_parity_narrate(const Moment *moment, Text *text)
{
    const Ends *state = moment->frame;
    const EndsKind kind = (EndsKind)moment->kind;
    const int64_t *scores = state->scores;
    if (kind == ENDS_START)
        text_add(text,
                 "Two players take turns to take a number from either end of this row of %s. Can "
                 "the first make sure of at least half of the total?",
                 label_grouped(state->count).text);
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
        narrate_turn(state, text);
    else if (ends_is_take(kind))
        narrate_take(state, text);
    else if (kind == ENDS_FOLD)
        ends_narrate_fold(state, text);
    else
        text_add(text,
                 "First has %" PRId64 " against %" PRId64 ": at least half, for one O(n) pass "
                 "over the row. That is safe, but not always the most; the lesson ends finds that.",
                 scores[HAND_FIRST], scores[HAND_SECOND]);
}
