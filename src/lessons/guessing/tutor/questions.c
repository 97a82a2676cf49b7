/* What the class is asked in the guessing games. */
#include "lessons/guessing/guessing.h"

enum { MOST_CHOICES = 12, MOST_PRICES_TOLD = 5 };

/* The step before has the whole tree, so the settling step is drawn without its question. */
static void pose(const Moment *settled, Question *question)
{
    Guess *frame = NEW(question->words.arena, Guess, 1);
    *frame = *(const Guess *)settled->frame;
    frame->is_posed = true;
    question->subject = settled->subject;
    question->posed = *settled;
    question->posed.frame = frame;
}

static bool ask_for_pivot(const Moment *settled, Question *question)
{
    const Guess *game = settled->frame;
    const Position left = game->left;
    const bool is_root = position_equals(left, guess_opening(settled->input));
    /* The question at a table's root was settled only a step ago. */
    if (position_size(left) == 2 || (game->table && is_root))
        return false;

    text_add(&question->words, "%s are left", word_range(left).text);
    if (game->table)
        text_add(&question->words,
                 ", with %s, and the marked node asks \"at most k?\" Look in F: what is k?",
                 count_noes(left.noes).text);
    else
        text_add(&question->words, ", and \"at most k?\" is to halve them. What is k? If the parts "
                                   "differ, a yes leaves the larger.");
    question->answer = label_number(split_pivot(&game->question));
    if (position_size(left) <= MOST_CHOICES)
        for (int64_t k = left.low; k < left.high; k++)
            question_offer(question, label_number(k), number_subject(k));
    pose(settled, question);
    return true;
}

static bool is_best_trial(const Guess *game)
{
    const Trial *trial = &game->trial;
    for (int64_t k = trial->k + 1; k < game->left.high && trial->k == trial->best_k; k++) {
        const Split later = split_at(game->table->prices, game->left, k);
        if (strategy_worst(&game->strategy, &later) < trial->best_cost)
            return false;
    }
    return trial->k == trial->best_k;
}

/* The list of prices has made way for the trials. */
static void tell_prices(const Table *table, Position cell, Text *words)
{
    text_add(words, " Asking costs ");
    for (int64_t x = cell.low; x < cell.high; x++) {
        text_add_separator(words, (size_t)(x - cell.low), (size_t)(cell.high - cell.low), "and");
        text_add(words, "$%" PRId64 " at %" PRId64, table->prices[x - 1], x);
    }
    text_add(words, ".");
}

/* Asked before the trial that wins, since from then on the value stands in the list. */
static bool ask_for_cell(const Moment *settled, Question *question)
{
    const Guess *game = settled->frame;
    if (!is_best_trial(game))
        return false;
    text_add(&question->words, "What goes in %s: the least that any first question costs at worst?",
             word_cell(game->table, game->left).text);
    if (game->table->prices && game->left.high - game->left.low <= MOST_PRICES_TOLD)
        tell_prices(game->table, game->left, &question->words);
    narrate_best(game, game->left, game->trial.best_k, &question->reason);
    question->answer = label_number(game->trial.best_cost);
    return true;
}

/* Without a limit or prices the first part is never the smaller, so the answer is always yes. */
static bool ask_for_reply(const Moment *settled, Question *question)
{
    const GuessInput *input = settled->input;
    const Guess *game = settled->frame;
    if (position_size(game->left) == 2 || (!input->prices && !limits_noes(input)))
        return false;
    text_add(&question->words,
             "We ask \"%s\" What will the cheater say? It wants %s, and says yes on a tie.",
             word_question(&game->question).text,
             input->prices   ? "the dearest game"
             : input->halves ? "a no too many, or else the longest game"
                             : "the longest game");
    question_yes_or_no(question, game->reply.answer == ANSWER_YES);
    return true;
}

static bool ask_for_thirds(const Moment *settled, Question *question)
{
    const Guess *game = settled->frame;
    if (position_size(game->left) == 2)
        return false;
    text_add(
        &question->words,
        "%s are left. Which [a,b] cuts them in thirds, with the larger parts lower? Type a and b.",
        word_range(game->left).text);
    question->answer =
        label("%" PRId64 " %" PRId64, game->question.terms[0], game->question.terms[1]);
    pose(settled, question);
    return true;
}

static bool ask_for_sum(const Moment *settled, Question *question)
{
    const GuessInput *input = settled->input;
    const Guess *game = settled->frame;
    const int bit = known_count(game->asked_at);
    const bool is_yes = game->reply.answer == ANSWER_YES;
    const Label subject = responder_cheats(input) ? label("a number that is still possible")
                                                  : label_number(input->secret);
    if (responder_cheats(input))
        text_add(&question->words, "The cheater says yes unless that is a lie.");
    else
        text_add(&question->words, "The secret is %s.", subject.text);
    text_add(&question->words, " What is the sum after the answer about bit %d?", bit);

    text_add(&question->reason,
             "The card %s %s, so the answer is %s: %" PRId64 " + %" PRId64 " = %" PRId64 ".",
             is_yes ? "has" : "does not have", subject.text, is_yes ? "yes" : "no",
             bits_sum(game->asked_at), is_yes ? bit_value(bit) : 0, bits_sum(game->left));
    question->answer = label_number(bits_sum(game->left));
    return true;
}

bool guess_ask_class(const Moment *settled, Question *question)
{
    const Guess *game = settled->frame;
    switch (settled->kind) {
    case GUESS_TRY:
        return ask_for_cell(settled, question);
    case GUESS_READ:
        return ask_for_pivot(settled, question);
    case GUESS_ASK:
        if (game->question.form == FORM_WITHIN)
            return ask_for_thirds(settled, question);
        return game->strategy.method == BY_HALVES && ask_for_pivot(settled, question);
    case GUESS_WEIGH:
        return ask_for_reply(settled, question);
    default:
        return game->question.form == FORM_BIT && ask_for_sum(settled, question);
    }
}
