/* The narration of guess-limited. */
#include "lessons/guessing/guessing.h"

static void narrate_start(const GuessInput *input, Text *text)
{
    text_say(text,
             PLURAL("Find a number from 1 to %" PRId64 " by asking \"at most k?\" Only %" PRId64
                    " answer may be no.",
                    "Find a number from 1 to %" PRId64 " by asking \"at most k?\" Only %" PRId64
                    " answers may be no.",
                    input->noes),
             input->n, input->noes);
    if (!input->halves)
        text_say(text,
                 _("First we plan: table M gets the questions that each smaller game needs."));
    else if (halving_noes(input->n) > input->noes)
        text_say(text, _("Halving ignores this limit: the paths marked ✗ have too many noes."));
    else
        text_say(text, _("Halving ignores this limit, but here no path has too many noes."));
}

static void narrate_base(const GuessInput *input, const Guess *game, Text *text)
{
    text_say(text, _("One number needs no question. The last \"no\" must end the game, so in row 1 "
                     "we test one number at a time."));
    if (game->table->rows < input->noes)
        text_say(text, _("Rows after row %d would be the same."), game->table->rows);
}

/* Why the table puts this question here. */
static void narrate_look_up(const Guess *game, Text *text)
{
    const int64_t kept = position_size(game->question.parts[ANSWER_YES]);
    text_say(text,
             PLURAL("%" PRId64 " to %" PRId64 " are possible, with %" PRId64 " \"no\" left.",
                    "%" PRId64 " to %" PRId64 " are possible, with %" PRId64 " noes left.",
                    game->left.noes),
             game->left.low, game->left.high, game->left.noes);
    text_say(text,
             kept == 1
                 ? _("Table F gives v = %" PRId64 ", so we ask about the first of them: \"%s\"")
                 : _("Table F gives v = %" PRId64 ", so we ask about that many of them: \"%s\""),
             kept, word_question(&game->question).text);
}

static void narrate_no(const Guess *game, Text *text)
{
    const int64_t noes = game->left.noes;
    if (noes < 0)
        text_say(text, _("This no is over the limit."));
    else if (noes == 0)
        text_say(text, _("That was the last no allowed."));
    else
        text_say(
            text,
            PLURAL("We may hear %" PRId64 " more no.", "We may hear %" PRId64 " more noes.", noes),
            noes);
}

static void narrate_end(const GuessInput *input, const Guess *game, Text *text)
{
    const int64_t heard = input->noes - game->left.noes;
    const int64_t least = few_noes_questions(input->noes, input->n);
    narrate_number(game, text);
    text_say(text, PLURAL("We heard %" PRId64 " no.", "We heard %" PRId64 " noes.", heard), heard);
    if (game->left.noes < 0)
        text_say(text,
                 PLURAL("The limit is %" PRId64 ", so we lose. A safe strategy needs %" PRId64
                        " question.",
                        "The limit is %" PRId64 ", so we lose. A safe strategy needs %" PRId64
                        " questions.",
                        least),
                 input->noes, least);
    else if (input->halves && halving_noes(input->n) > input->noes)
        text_say(text, _("That was luck: the secret %" PRId64 " would give too many noes."),
                 input->n);
    else if (game->questions < game->strategy.depth)
        text_say(text, _("That was luck: the longest path of this tree takes %d."),
                 game->strategy.depth);
    else
        text_say(text, _("With this limit, no strategy can promise fewer questions."));
}

void narrate_limited(const Moment *moment, Text *text)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    const Trial *trial = &game->trial;
    switch (moment->kind) {
    case GUESS_START:
        narrate_start(input, text);
        break;
    case GUESS_BASE:
        narrate_base(input, game, text);
        break;
    case GUESS_OPEN:
        text_say(text,
                 PLURAL("Next we plan for the numbers 1 to %" PRId64 " with %" PRId64
                        " no, and try each first question. A yes leads to this row of the table, "
                        "and a no to the row above.",
                        "Next we plan for the numbers 1 to %" PRId64 " with %" PRId64
                        " noes, and try each first question. A yes leads to this row of the table, "
                        "and a no to the row above.",
                        game->left.noes),
                 game->left.high, game->left.noes);
        break;
    case GUESS_SET:
        text_say(text,
                 _("No first question is better than \"at most %" PRId64
                   "?\" We write its worst case, %" PRId64 ", in table M. Table F gets %" PRId64
                   ": how many numbers a yes keeps."),
                 trial->best_k, trial->best_cost, trial->best_k);
        break;
    case GUESS_READ:
        text_say(text, _("We build the tree."));
        narrate_look_up(game, text);
        break;
    case GUESS_PLAY:
        text_say(
            text,
            PLURAL("The tree is complete. No path has more than %d question, or too many noes.",
                   "The tree is complete. No path has more than %d questions, or too many noes.",
                   game->strategy.depth),
            game->strategy.depth);
        text_say(text, _("Now we play the game with it."));
        break;
    case GUESS_ASK:
        if (input->halves)
            narrate_play(moment, text);
        else
            narrate_look_up(game, text);
        break;
    case GUESS_DONE:
        narrate_end(input, game, text);
        break;
    default:
        narrate_play(moment, text);
        if (moment->kind == GUESS_ANSWER + ANSWER_NO)
            narrate_no(game, text);
    }
}
