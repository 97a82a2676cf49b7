/* The narration of guess-bits. */
#include "lessons/guessing/guessing.h"

static void narrate_start(const GuessInput *input, const Guess *game, Text *text)
{
    if (input->n == 1) {
        narrate_problem(input, "", text);
        return;
    }
    text_add(text,
             "Find a number from 1 to %" PRId64 " with %s fixed before any answer: is it on "
             "this card? The responder ",
             input->n, count_questions(game->strategy.depth).text);
    if (responder_cheats(input))
        text_add(text, "cheats, but cannot make the game longer.");
    else
        text_add(text, "thinks of %" PRId64 ".", input->secret);
}

static void narrate_question(const Guess *game, Text *text)
{
    const int bit = known_count(game->left);
    const int64_t size = position_size(game->left);
    text_add(text, "Is it on the card of the numbers with bit %d, worth %s? ", bit,
             label_grouped(bit_value(bit)).text);
    if (size == 1)
        text_add(text, "Only %" PRId64 " is left, but the questions were fixed, so we still ask.",
                 game->left.low);
    else
        text_add(text, "The card has %s of the %s numbers still possible.",
                 label_grouped(position_size(game->question.parts[ANSWER_YES])).text,
                 label_grouped(size).text);
}

static void narrate_bit(const GuessInput *input, const Guess *game, Text *text)
{
    const int said = game->reply.answer;
    const int bit = known_count(game->asked_at);
    const int64_t lost = position_size(game->question.parts[1 - said]);
    if (!responder_cheats(input))
        text_add(text, "%" PRId64 " is %s the card, so ", input->secret,
                 said == ANSWER_YES ? "on" : "not on");
    else if (lost == 0)
        text_add(text, "The cheater must say %s or be caught lying, so ",
                 word_answer(FORM_BIT, said));
    else
        text_add(text, "No answer makes the game longer, and the cheater says yes: ");
    if (said == ANSWER_YES)
        text_add(text, "bit %d is 1 and adds %s. ", bit, label_grouped(bit_value(bit)).text);
    else
        text_add(text, "bit %d is 0 and adds nothing. ", bit);
    if (lost == 0)
        text_add(text, "We knew that already.");
    else
        text_add(text, "The %s %s the card %s away.",
                 lost == 1 ? "candidate" : label("%s candidates", label_grouped(lost).text).text,
                 said == ANSWER_YES ? "not on" : "on", lost == 1 ? "falls" : "fall");
}

static void narrate_sum(const Guess *game, Text *text)
{
    if (game->questions > 0 && bits_sum(game->left) == 0)
        text_add(text, "Every answer was no, and only n itself is on no card. ");
    else if (game->questions > 0)
        text_add(text, "The cards that got a yes add up to %" PRId64 ". ", game->left.low);
    narrate_number(game, text);
    text_add(text, game->questions > 0 ? ": as few as halving needs at worst." : ".");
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
