/* How the cards of guess-bits look. */
#include "lessons/guessing/picture/picture.h"

bool card_is_current(const Moment *moment, int bit)
{
    const Guess *game = moment->frame;
    return moment->kind != GUESS_DONE && game->questions > 0 && bit == game->question.terms[0];
}

static Role role_on_card(const Moment *moment, int bit, int64_t number)
{
    if (!position_holds(((const Guess *)moment->frame)->left, number))
        return ROLE_PRUNED;
    if (moment->kind == GUESS_DONE)
        return ROLE_GOOD;
    return card_is_current(moment, bit) ? ROLE_FIRST : ROLE_STRONG;
}

Ink card_number_ink(const Moment *moment, int bit, int64_t number)
{
    return (Ink){role_on_card(moment, bit, number),
                 card_is_current(moment, bit) && shows_as_secret(moment, number),
                 .subject = number_subject(number)};
}

Ink card_answer_ink(const Moment *moment, int bit)
{
    const bool is_yes = bits_sum(((const Guess *)moment->frame)->left) & bit_value(bit);
    return about(card_is_current(moment, bit) ? solid(ROLE_FOCUS)
                                              : ink(is_yes ? ROLE_STRONG : ROLE_QUIET),
                 bit_subject(bit));
}
