/* The narration of guess-limited. */
#include "lessons/guessing/guessing.h"

static void narrate_start(const GuessInput *input, Text *text)
{
    text_add(text,
             "Find a number from 1 to %" PRId64 " by asking \"at most k?\", and hear at most "
             "%s. ",
             input->n, count_noes(input->noes).text);
    if (!input->halves)
        text_add(text, "First plan: M(h,n) is the questions that n numbers need with h noes.");
    else if (halving_noes(input->n) > input->noes)
        text_add(text, "Halving ignores the limit: the paths marked ✗ go right too often.");
    else
        text_add(text, "Halving ignores the limit, but here no path goes right too often.");
}

static void narrate_base(const GuessInput *input, const Guess *game, Text *text)
{
    text_add(text, "One number needs no question. With one no, a no must end the game, so we "
                   "count down: n − 1 questions.");
    if (game->table->rows < input->noes)
        text_add(text, " Rows past h = %d would only repeat.", game->table->rows);
}

/* Why the table puts this question here. */
static void narrate_look_up(const Guess *game, Text *text)
{
    const Slot slot = table_slot(game->table, game->left);
    const int64_t cut = game->table->cut[slot.row][slot.column];
    text_add(text,
             "%s are left, with %s. F(%d,%d) = %" PRId64 " says to split off the lowest%s, "
             "so the question is \"%s\"",
             word_range(game->left).text, count_noes(game->left.noes).text, slot.row, slot.column,
             cut, cut == 1 ? "" : label(" %" PRId64, cut).text,
             word_question(&game->question).text);
}

static void narrate_no(const Guess *game, Text *text)
{
    if (game->left.noes < 0)
        text_add(text, " This no is beyond the limit.");
    else if (game->left.noes == 0)
        text_add(text, " That was the last no allowed.");
    else
        text_add(text, " That leaves %s to spend.", count_noes(game->left.noes).text);
}

static void narrate_end(const GuessInput *input, const Guess *game, Text *text)
{
    narrate_number(game, text);
    text_add(text, " with %s. ", count_noes(input->noes - game->left.noes).text);
    if (game->left.noes < 0)
        text_add(text, "That breaks the limit of %" PRId64 "; the best legal strategy needs %s.",
                 input->noes, count_questions(few_noes_questions(input->noes, input->n)).text);
    else if (input->halves && halving_noes(input->n) > input->noes)
        text_add(text, "That was luck: the number %" PRId64 " would have taken %s.", input->n,
                 count_noes(halving_noes(input->n)).text);
    else if (game->questions < game->strategy.depth)
        text_add(text, "That was luck: the deepest leaves take %d.", game->strategy.depth);
    else
        text_add(text,
                 "No strategy that keeps to the limit can promise fewer than M(%" PRId64 ",%" PRId64
                 ") = %d.",
                 input->noes, input->n, game->strategy.depth);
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
        text_add(text,
                 "How best to start on %" PRId64 " numbers with %s? A yes keeps the noes, "
                 "in this row; a no spends one, and leads to the row above.",
                 game->left.high, count_noes(game->left.noes).text);
        break;
    case GUESS_SET:
        text_add(text,
                 _("The least is M(%d,%d) = %" PRId64 ", first reached at v = %" PRId64
                   ". F(%d,%d) = %" PRId64 " remembers where to ask."),
                 trial->slot.row, trial->slot.column, trial->best_cost, trial->best_k,
                 trial->slot.row, trial->slot.column, trial->best_k);
        break;
    case GUESS_READ:
        text_add(text, "Read the tree from F. Here ");
        narrate_look_up(game, text);
        break;
    case GUESS_PLAY:
        text_add(text, "The tree is whole: no path has more than %s or %s. Now play on it.",
                 count_questions(game->strategy.depth).text, count_noes(input->noes).text);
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
