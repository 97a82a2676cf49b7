/* The narration of guess-cost. */
#include "lessons/guessing/guessing.h"

static void narrate_look_up(const Guess *game, Text *text)
{
    text_add(text,
             "%s are left. %s = %" PRId64 " came from x = %" PRId64 ", so the question is "
             "\"%s\", for $%" PRId64 ".",
             word_range(game->left).text, word_cell(game->table, game->left).text,
             strategy_cost(&game->strategy, game->left), split_pivot(&game->question),
             word_question(&game->question).text, game->question.price);
}

static void narrate_end(const GuessInput *input, const Guess *game, Text *text)
{
    const int64_t most = strategy_cost(&game->strategy, guess_opening(input));
    narrate_number(game, text);
    text_add(text, " for $%" PRId64 ". ", game->spent);
    if (game->spent < most)
        text_add(text, "That was luck: the dearest path of this tree costs $%" PRId64 ".", most);
    else
        text_add(text, "No strategy can promise less: the table tried every question.");
}

void narrate_cost(const Moment *moment, Text *text)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    switch (moment->kind) {
    case GUESS_START:
        text_add(text,
                 "Find a number from 1 to %" PRId64 " when each \"at most x?\" has its own "
                 "price. First plan: C(i,j) is the least that the range i to j can cost at worst.",
                 input->n);
        break;
    case GUESS_BASE:
        text_add(text, "A range of one number needs no question, so the diagonal costs nothing. "
                       "Longer ranges are built from shorter ones.");
        break;
    case GUESS_OPEN:
        text_add(text,
                 "What can %s cost at worst? A yes leads to a shorter range in this row, a "
                 "no to one in this column, and those are known.",
                 word_range(game->left).text);
        break;
    case GUESS_SET:
        text_add(text,
                 "For %s no start is cheaper than \"at most %" PRId64 "?\", so %s = %" PRId64
                 ". The cell keeps that x, to read the tree from.",
                 word_range(game->left).text, game->trial.best_k,
                 word_cell(game->table, game->left).text, game->trial.best_cost);
        break;
    case GUESS_READ:
        text_add(text, "Read the tree from the table. Here ");
        narrate_look_up(game, text);
        break;
    case GUESS_PLAY:
        text_add(text,
                 "The tree is whole: the prices on no path add up to more than %s = %" PRId64
                 ". Now play on it.",
                 word_cell(game->table, game->left).text,
                 strategy_cost(&game->strategy, game->left));
        break;
    case GUESS_ASK:
        narrate_look_up(game, text);
        break;
    case GUESS_DONE:
        narrate_end(input, game, text);
        break;
    default:
        narrate_play(moment, text);
    }
}
