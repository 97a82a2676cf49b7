/* The narration of guess-cost. */
#include "lessons/guessing/guessing.h"

static void narrate_end(const GuessInput *input, const Guess *game, Text *text)
{
    const int64_t most = strategy_cost(&game->strategy, guess_opening(input));
    narrate_number(game, text);
    text_say(text, _("We paid $%" PRId64 "."), game->spent);
    if (game->spent < most)
        text_say(text, _("That was luck: the most expensive path of this tree costs $%" PRId64 "."),
                 most);
    else
        text_say(text, _("No strategy can promise less, because the plan tried every question."));
}

void narrate_cost(const Moment *moment, Text *text)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    const Position range = game->left;
    switch (moment->kind) {
    case GUESS_START:
        text_say(text,
                 _("Find a number from 1 to %" PRId64
                   ". Each question has its own price. First we plan: the table gets the least "
                   "cost of each range, in the worst case."),
                 input->n);
        break;
    case GUESS_BASE:
        text_say(text, _("A range of one number needs no question, so it costs $0. We work out the "
                         "longer ranges from the shorter ones."));
        break;
    case GUESS_OPEN:
        text_say(text,
                 _("Next we plan for the numbers %" PRId64 " to %" PRId64
                   ". We try each first question. Both answers leave a shorter range, whose cost "
                   "is already in the table."),
                 range.low, range.high);
        break;
    case GUESS_SET:
        text_say(text,
                 _("For %" PRId64 " to %" PRId64
                   ", no first question is better than \"at most %" PRId64 "?\", with $%" PRId64
                   " in the worst case. We write that in the table, and remember the question."),
                 range.low, range.high, game->trial.best_k, game->trial.best_cost);
        break;
    case GUESS_READ:
        text_say(text,
                 _("We build the tree from the table. For %" PRId64 " to %" PRId64
                   " the best first question is \"at most "
                   "%" PRId64 "?\", so it goes into this node."),
                 range.low, range.high, split_pivot(&game->question));
        break;
    case GUESS_PLAY:
        text_say(text,
                 _("The tree is complete. On every path the prices add up to $%" PRId64
                   " or less. Now we play the game with it."),
                 strategy_cost(&game->strategy, range));
        break;
    case GUESS_ASK:
        narrate_range(range, text);
        text_say(text,
                 _("We pay $%" PRId64 " and ask \"at most %" PRId64
                   "?\", because it has the cheapest worst case for this range: $%" PRId64
                   " in total."),
                 game->question.price, split_pivot(&game->question),
                 strategy_cost(&game->strategy, range));
        break;
    case GUESS_DONE:
        narrate_end(input, game, text);
        break;
    default:
        narrate_play(moment, text);
    }
}
