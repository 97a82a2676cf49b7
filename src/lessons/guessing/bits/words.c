/* The narration of guess-bits. */
#include "lessons/guessing/guessing.h"

static void narrate_start(const GuessInput *input, const Guess *game, Text *text)
{
    const int cards = game->strategy.depth;
    text_say(text,
             PLURAL("Find a number from 1 to %" PRId64 " with %d card, chosen before any answer.",
                    "Find a number from 1 to %" PRId64
                    " with %d cards, all chosen before any answer.",
                    cards),
             input->n, cards);
    narrate_responder(input, text);
}

static void narrate_question(const Guess *game, Text *text)
{
    const int bit = known_count(game->left);
    const int64_t size = position_size(game->left);
    text_say(text, _("We ask if the number is on the card of bit %d, worth %s."), bit,
             label_grouped(bit_value(bit)).text);
    if (size == 1)
        text_say(text,
                 _("Only %" PRId64 " is possible, but the questions are fixed, so we still ask."),
                 game->left.low);
    else
        text_say(text,
                 PLURAL("The card has %s of the %s possible number.",
                        "The card has %s of the %s possible numbers.", size),
                 label_grouped(position_size(game->question.parts[ANSWER_YES])).text,
                 label_grouped(size).text);
}

static void narrate_bit(const GuessInput *input, const Guess *game, Text *text)
{
    const bool is_yes = game->reply.answer == ANSWER_YES;
    const int bit = known_count(game->asked_at);
    const int64_t lost = position_size(game->asked_at) - position_size(game->left);
    if (!responder_cheats(input))
        text_say(text,
                 is_yes ? _("The secret %" PRId64 " is on the card.")
                        : _("The secret %" PRId64 " is not on the card."),
                 input->secret);
    else if (lost == 0)
        text_say(text, is_yes ? _("The cheater must say yes, because no would be a lie.")
                              : _("The cheater must say no, because yes would be a lie."));
    else
        text_say(text, _("The cheater cannot make the game longer, and just says yes."));

    if (is_yes)
        text_say(text, _("So bit %d is 1, and we add %s."), bit,
                 label_grouped(bit_value(bit)).text);
    else
        text_say(text, _("So bit %d is 0, and we add nothing."), bit);

    if (lost == 0)
        text_say(text, _("We knew that already."));
    else
        text_say(text,
                 is_yes ? PLURAL("We remove %s number that is not on the card.",
                                 "We remove %s numbers that are not on the card.", lost)
                        : PLURAL("We remove %s number that is on the card.",
                                 "We remove %s numbers that are on the card.", lost),
                 label_grouped(lost).text);
}

static void narrate_sum(const Guess *game, Text *text)
{
    if (game->questions > 0 && bits_sum(game->left) == 0)
        text_say(text, _("Every answer was no, and only %" PRId64 " is on no card."),
                 game->left.low);
    else if (game->questions > 0)
        text_say(text, _("The cards that got a yes add up to %" PRId64 "."), game->left.low);
    narrate_number(game, text);
    if (game->questions > 0)
        text_say(text, _("Halving needs the same in the worst case."));
}

void narrate_bits(const Moment *moment, Text *text)
{
    if (moment->kind == GUESS_START)
        narrate_start(moment->input, moment->frame, text);
    else if (moment->kind == GUESS_ASK)
        narrate_question(moment->frame, text);
    else if (moment->kind == GUESS_DONE)
        narrate_sum(moment->frame, text);
    else
        narrate_bit(moment->input, moment->frame, text);
}
