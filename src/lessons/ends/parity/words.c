/* The narration of ends-parity. */
#include "lessons/ends/ends.h"

static void narrate_choice(const Ends *state, Text *text)
{
    const Label mine = label_number(state->sums[state->chosen]);
    const Label other = label_number(state->sums[parity_other(state->chosen)]);
    if (state->sums[PARITY_ODD] == state->sums[PARITY_EVEN])
        text_say(text, _("Both sums are %s, exactly half, so they are equally good."), mine.text);
    else
        text_say(text, _("%s is more than %s, so it is more than half of the total."), mine.text,
                 other.text);
    text_say(text,
             state->chosen == PARITY_ODD
                 ? _("Player 1 will take all the odd positions, and Player 2 cannot stop that.")
                 : _("Player 1 will take all the even positions, and Player 2 cannot stop that."));
}

static void narrate_turn(const Ends *state, Text *text)
{
    const Stretch rest = state->rest;
    const bool is_odd = parity_of(rest.low) == PARITY_ODD;
    if (ends_mover(state, rest) == HAND_FIRST)
        text_say(text,
                 is_odd ? _("The ends are at position %d, which is odd, and at position %d, which "
                            "is even. So Player 1 can choose. Which end does Player 1 take?")
                        : _("The ends are at position %d, which is even, and at position %d, which "
                            "is odd. So Player 1 can choose. Which end does Player 1 take?"),
                 rest.low + 1, rest.high + 1);
    else if (stretch_length(rest) == 1)
        text_say(text,
                 is_odd ? _("Only position %d remains for Player 2, and it is odd.")
                        : _("Only position %d remains for Player 2, and it is even."),
                 rest.low + 1);
    else
        text_say(text,
                 is_odd ? _("The ends are at positions %d and %d, which are both odd. So Player 2 "
                            "cannot take any of Player 1's even positions.")
                        : _("The ends are at positions %d and %d, which are both even. So Player 2 "
                            "cannot take any of Player 1's odd positions."),
                 rest.low + 1, rest.high + 1);
}

static void narrate_take(const Ends *state, Text *text)
{
    const EndsMove move = ends_last_move(state);
    const Label number = label_number(state->row->items[move.position]);
    const bool wants_odd = state->chosen == PARITY_ODD;
    if (ends_mover(state, move.from) == HAND_FIRST)
        text_say(text,
                 wants_odd ? _("Player 1 chose the odd positions, and so takes the %s at position "
                               "%d. Now Player 2 can reach only even positions.")
                           : _("Player 1 chose the even positions, and so takes the %s at position "
                               "%d. Now Player 2 can reach only odd positions."),
                 number.text, move.position + 1);
    else if (stretch_length(move.from) == 1)
        text_say(text,
                 wants_odd
                     ? _("Player 2 takes the last number, %s, and now has all the even positions.")
                     : _("Player 2 takes the last number, %s, and now has all the odd positions."),
                 number.text);
    else
        text_say(text,
                 wants_odd ? _("Player 2 takes the %s, and Player 1 can now reach the odd position "
                               "%d. Either end would have opened an odd one.")
                           : _("Player 2 takes the %s, and Player 1 can now reach the even "
                               "position %d. Either end would have opened an even one."),
                 number.text, stretch_end(state->rest, move.end) + 1);
}

void ends_parity_narrate(const Moment *moment, Text *text)
{
    const Ends *state = moment->frame;
    const EndsKind kind = (EndsKind)moment->kind;
    if (kind == ENDS_START)
        text_say(text,
                 PLURAL("The row has %s number, an even count, and Player 1 moves first. Is there "
                        "a simple rule that always gets at least half of the total?",
                        "The row has %s numbers, an even count, and Player 1 moves first. Is there "
                        "a simple rule that always gets at least half of the total?",
                        state->count),
                 label_grouped(state->count).text);
    else if (kind == ENDS_SUM_ODD)
        text_say(text,
                 _("Split the row in two by position, not by value. The numbers at the odd "
                   "positions add up to %s."),
                 label_number(state->sums[PARITY_ODD]).text);
    else if (kind == ENDS_SUM_EVEN)
        text_say(text,
                 _("The numbers at the even positions add up to %s. One of the two sums must be at "
                   "least half of the total. Which should Player 1 choose?"),
                 label_number(state->sums[PARITY_EVEN]).text);
    else if (kind == ENDS_CHOOSE_CLASS)
        narrate_choice(state, text);
    else if (ends_is_turn(kind))
        narrate_turn(state, text);
    else if (ends_is_take(kind))
        narrate_take(state, text);
    else if (kind == ENDS_FOLD)
        ends_narrate_fold(state, text);
    else
        text_say(text,
                 _("Player 1 has %s and Player 2 has %s: at least half, in O(n) time. This is "
                   "safe, but not always the best score. The lesson \"ends\" finds the best."),
                 label_number(state->scores[HAND_FIRST]).text,
                 label_number(state->scores[HAND_SECOND]).text);
}
