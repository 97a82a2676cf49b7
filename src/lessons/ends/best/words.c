/* The narration of the ends lesson. */
#include "lessons/ends/ends.h"

static Label opt_name(Stretch stretch)
{
    return label("Opt(%d,%d)", stretch.low + 1, stretch.high + 1);
}

static Label end_number(const Ends *state, Stretch stretch, End end)
{
    return label_number(state->row->items[stretch_end(stretch, end)]);
}

static void narrate_singles(const Ends *state, Text *text)
{
    text_say(text, _("We begin with the last move, when only one number remains."));
    if (ends_mover(state, (Stretch){0, 0}) == HAND_FIRST)
        text_say(text, _("The row has an odd length, so Player 1 gets that number."));
    else
        text_say(
            text,
            _("The row has an even length, so Player 2 gets that number, and Player 1 gets 0."));
}

static void narrate_length(const Ends *state, Stretch stretch, Text *text)
{
    if (stretch_length(stretch) == state->count)
        text_say(text, _("Last comes the whole row."));
    else
        text_say(text, _("Next come the parts of length %d."), stretch_length(stretch));
    if (ends_mover(state, stretch) == HAND_FIRST)
        text_say(
            text,
            _("Here it is Player 1's turn, and Player 1 picks the end that gives more points."));
    else
        text_say(text, _("Here it is Player 2's turn. Player 2 gets all that Player 1 does not, so "
                         "Player 2 wants Player 1 to get less."));
}

static void narrate_weighing(const Ends *state, Stretch rest, Text *text)
{
    text_say(text,
             _("If Player %d takes the %s on the left, Player 1 gets %s later. After the %s on the "
               "right, Player 1 gets %s later. What is %s?"),
             hand_number(ends_mover(state, rest)), end_number(state, rest, END_LEFT).text,
             label_number(ends_opt(state, stretch_without(rest, END_LEFT))).text,
             end_number(state, rest, END_RIGHT).text,
             label_number(ends_opt(state, stretch_without(rest, END_RIGHT))).text,
             opt_name(rest).text);
}

void ends_add_reason(const Ends *state, Stretch rest, Text *text)
{
    const Sum left = ends_outcome(state, rest, END_LEFT);
    const Sum right = ends_outcome(state, rest, END_RIGHT);
    if (left == right)
        text_say(text, _("Player 1 gets %s from this part with either end."),
                 label_number(left).text);
    else
        text_say(text,
                 ends_mover(state, rest) == HAND_FIRST
                     ? _("Player 1 gets %s by taking the left end or %s by taking the right, and "
                         "picks the larger.")
                     : _("Player 1 gets %s if Player 2 takes the left end, or %s if the right. "
                         "Player 2 picks the smaller."),
                 label_number(left).text, label_number(right).text);
}

static void narrate_turn(const Ends *state, Stretch rest, Text *text)
{
    const int player = hand_number(ends_mover(state, rest));
    const Label to_come = label_number(ends_opt(state, rest));
    if (state->played == 0)
        text_say(text, _("The table is full: Player 1 can get %s from the whole row. Now we play."),
                 to_come.text);
    else
        text_say(text,
                 _("Player 1 has %s, and the table says that %s more will come: %s in total."),
                 label_number(state->scores[HAND_FIRST]).text, to_come.text,
                 label_number(ends_opt(state, ends_whole(state))).text);
    if (stretch_length(rest) == 1)
        text_say(text, _("One number remains, and it is Player %d's turn."), player);
    else
        text_say(text, _("Which end should Player %d take, the %s or the %s?"), player,
                 end_number(state, rest, END_LEFT).text, end_number(state, rest, END_RIGHT).text);
}

static void narrate_take(const Ends *state, Text *text)
{
    const EndsMove move = ends_last_move(state);
    const int player = hand_number(ends_mover(state, move.from));
    const Label number = end_number(state, move.from, move.end);
    if (stretch_length(move.from) == 1) {
        text_say(text, _("Player %d takes the last number, %s."), player, number.text);
        return;
    }
    text_say(text,
             move.end == END_LEFT ? _("Player %d takes the %s on the left.")
                                  : _("Player %d takes the %s on the right."),
             player, number.text);
    ends_add_reason(state, move.from, text);
}

static void narrate_end(const Ends *state, Text *text)
{
    const Sum first = state->scores[HAND_FIRST];
    const Sum second = state->scores[HAND_SECOND];
    const int cells = ends_cell_count(state->count);
    text_say(text,
             first > second ? _("With best play Player 1 wins, %s to %s, as the table said.")
             : first < second
                 ? _("With best play Player 1 loses, %s to %s, as the table said.")
                 : _("With best play the game is a draw, %s to %s, as the table said."),
             label_number(first).text, label_number(second).text);
    text_say(text,
             PLURAL("The table has %s cell, and each cell takes constant time: O(n²).",
                    "The table has %s cells, and each cell takes constant time: O(n²).", cells),
             label_grouped(cells).text);
}

void ends_narrate(const Moment *moment, Text *text)
{
    const Ends *state = moment->frame;
    const EndsKind kind = (EndsKind)moment->kind;
    const Stretch current = ends_current(moment);
    if (kind == ENDS_START) {
        text_say(text, _("What remains of the row is always one part, from position i to j. For "
                         "each part we find Opt(i,j): the points that Player 1 gets from it."));
    } else if (kind == ENDS_SINGLES) {
        narrate_singles(state, text);
    } else if (kind == ENDS_DIAGONAL) {
        narrate_length(state, current, text);
    } else if (kind == ENDS_WEIGH) {
        narrate_weighing(state, current, text);
    } else if (kind == ENDS_FILL) {
        ends_add_reason(state, current, text);
        text_say(text, _("So %s = %s."), opt_name(current).text,
                 label_number(ends_opt(state, current)).text);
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
