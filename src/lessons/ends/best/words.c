/* The narration of the ends lesson. */
#include "lessons/ends/ends.h"

static Label opt_name(Stretch stretch)
{
    return label("Opt(%d,%d)", stretch.low + 1, stretch.high + 1);
}

static void narrate_singles(const Ends *state, Text *text)
{
    if (ends_mover(state, (Stretch){0, 0}) == HAND_FIRST)
        text_add(text, "Begin where the game ends. The row's length is odd, so the last number "
                       "falls to first: Opt(i,i) is that number itself.");
    else
        text_add(text, "Begin where the game ends. The row's length is even, so the last number "
                       "falls to second, and first gets nothing from it: Opt(i,i) = 0.");
}

static void narrate_diagonal(const Ends *state, Stretch stretch, Text *text)
{
    const int length = stretch_length(stretch);
    const int gone = state->count - length;
    if (gone == 0)
        text_add(text, "Only the whole row is still to do. Nothing has been taken from it, so ");
    else
        text_add(text, "Now the stretches of %d. With %s gone, ", length,
                 label_count(gone, "number", "numbers").text);
    text_add(text, ends_mover(state, stretch) == HAND_FIRST
                       ? "it is first's turn, and first wants Opt as large as it can be."
                       : "it is second's turn. What first does not get, second does, so second "
                         "wants Opt small.");
}

static void narrate_weighing(const Ends *state, Stretch rest, Text *text)
{
    const Stretch after_left = stretch_without(rest, END_LEFT);
    const Stretch after_right = stretch_without(rest, END_RIGHT);
    text_add(text,
             "%s may take the %" PRId64 " and leave %s = %" PRId64 ", or the %" PRId64
             " and leave %s = %" PRId64 ". What is %s?",
             ends_mover(state, rest) == HAND_FIRST ? "First" : "Second",
             state->row->items[rest.low], opt_name(after_left).text, ends_opt(state, after_left),
             state->row->items[rest.high], opt_name(after_right).text, ends_opt(state, after_right),
             opt_name(rest).text);
}

void ends_add_reason(const Ends *state, Stretch rest, Text *text)
{
    const End best = ends_best_move(state, rest);
    const End other = end_other(best);
    const int64_t value = ends_opt(state, rest);
    const int64_t rival = ends_outcome(state, rest, other);
    if (value == rival)
        text_add(text, "Either end gives first %" PRId64 " from here; a tie takes the right.",
                 value);
    else if (ends_mover(state, rest) == HAND_FIRST)
        text_add(text,
                 "The %s end brings first %" PRId64 " + %s = %" PRId64 ", the %s only %" PRId64 ".",
                 end_name(best), state->row->items[stretch_end(rest, best)],
                 ends_term(ends_opt(state, stretch_without(rest, best))).text, value,
                 end_name(other), rival);
    else
        text_add(text,
                 "With the %s end second holds first to %" PRId64 "; the %s would allow %" PRId64
                 ".",
                 end_name(best), value, end_name(other), rival);
}

static void narrate_turn(const Ends *state, Stretch rest, Text *text)
{
    const char *mover = hand_name(ends_mover(state, rest));
    if (state->played == 0)
        text_add(text, "The corner promises first %" PRId64 ", and the table shows how to get it. ",
                 ends_opt(state, rest));
    else
        text_add(text,
                 "First holds %" PRId64 ", and %s = %" PRId64 " is to come: still %" PRId64 ". ",
                 state->scores[HAND_FIRST], opt_name(rest).text, ends_opt(state, rest),
                 ends_opt(state, ends_whole(state)));
    if (stretch_length(rest) == 1)
        text_add(text, "One number is left, and it is %s's turn.", mover);
    else
        text_add(text, "Which end should %s take, the %" PRId64 " or the %" PRId64 "?", mover,
                 state->row->items[rest.low], state->row->items[rest.high]);
}

static void narrate_take(const Ends *state, Text *text)
{
    const EndsMove move = ends_last_move(state);
    const int64_t number = state->row->items[move.position];
    const int64_t larger =
        max_int64(state->row->items[move.from.low], state->row->items[move.from.high]);
    text_add(text, "%s takes the %" PRId64,
             ends_mover(state, move.from) == HAND_FIRST ? "First" : "Second", number);
    if (stretch_length(move.from) == 1) {
        text_add(text, ", since there is no other.");
        return;
    }
    if (larger > number)
        text_add(text, ", not the larger %" PRId64, larger);
    text_add(text, ". ");
    ends_add_reason(state, move.from, text);
}

static void narrate_end(const Ends *state, Text *text)
{
    const int64_t first = state->scores[HAND_FIRST];
    const int64_t second = state->scores[HAND_SECOND];
    text_add(text,
             "With best play %s, %" PRId64 " to %" PRId64 ", as the corner foretold. The table "
             "took %s, each filled in one go: O(n²).",
             first > second   ? "first wins"
             : first < second ? "first loses"
                              : "the scores are level",
             first, second,
             label_count(state->count * (state->count + 1) / 2, "cell", "cells").text);
}

void ends_narrate(const Moment *moment, Text *text)
{
    const Ends *state = moment->frame;
    const EndsKind kind = (EndsKind)moment->kind;
    const Stretch current = ends_current(moment);
    if (kind == ENDS_START) {
        text_add(text, "Two players take a number from either end in turn. What is left is always "
                       "a stretch i…j; let Opt(i,j) be what first can still collect from it.");
    } else if (kind == ENDS_SINGLES) {
        narrate_singles(state, text);
    } else if (kind == ENDS_DIAGONAL) {
        narrate_diagonal(state, current, text);
    } else if (kind == ENDS_WEIGH) {
        narrate_weighing(state, current, text);
    } else if (kind == ENDS_FILL) {
        ends_add_reason(state, current, text);
        text_add(text, " So %s = %" PRId64 ".", opt_name(current).text, ends_opt(state, current));
    } else if (ends_is_turn(kind)) {
        narrate_turn(state, current, text);
    } else if (ends_is_take(kind)) {
        narrate_take(state, text);
    } else if (kind == ENDS_FOLD) {
        ends_narrate_fold(state, text);
    } else {
        narrate_end(state, text);
    }
}
