/* Why each number, question and cell of a guessing game is as it is. */
#include "lessons/guessing/guessing.h"

/* Names the first answer that the number does not fit. */
static void blame(const Guess *game, int64_t number, Explanation *explanation)
{
    const Exchange *heard = game->asked;
    while (position_holds(heard->question.parts[heard->answer], number))
        heard++;
    text_say(&explanation->words, _("Question %d, \"%s\", got the answer \"%s\"."),
             (int)(heard - game->asked) + 1, word_question(&heard->question).text,
             _(word_answer(heard->question.form, heard->answer)));
    explanation_cite(explanation, question_subject(&heard->question));
    explanation->step = heard->answered_at;
}

static void explain_foul(const Moment *moment, int64_t number, Text *words)
{
    const GuessInput *input = moment->input;
    const Strategy *strategy = &((const Guess *)moment->frame)->strategy;
    const int64_t heard = input->noes - strategy_leaf(strategy, guess_opening(input), number).noes;
    if (heard > input->noes)
        text_say(words,
                 PLURAL("Its path has %" PRId64 " no, and the limit is %" PRId64 ".",
                        "Its path has %" PRId64 " noes, and the limit is %" PRId64 ".", heard),
                 heard, input->noes);
}

static void explain_number(const Moment *moment, int64_t number, Explanation *explanation)
{
    const Guess *game = moment->frame;
    Text *words = &explanation->words;
    if (is_filling(moment) && !position_holds(game->left, number)) {
        text_say(words, _("%" PRId64 " is not in the range that we plan for now."), number);
    } else if (game->questions == 0) {
        text_say(words, _("%" PRId64 " is possible: no question has been asked yet."), number);
    } else if (!position_holds(game->left, number)) {
        text_say(words, _("%" PRId64 " is not possible."), number);
        blame(game, number, explanation);
    } else if (position_size(game->left) == 1) {
        text_say(words, _("%" PRId64 " is the only number that fits every answer."), number);
        explanation_cite(explanation, question_subject(&game->question));
    } else {
        text_say(words, _("%" PRId64 " fits every answer so far."), number);
        narrate_left(game->left, words);
    }
    if (((const GuessInput *)moment->input)->halves)
        explain_foul(moment, number, words);
}

static void explain_card(const Moment *moment, int bit, Explanation *explanation)
{
    const Position left = ((const Guess *)moment->frame)->left;
    Text *words = &explanation->words;
    text_say(words, _("This card has the numbers whose bit %d is 1. It is worth %s."), bit,
             label_grouped(bit_value(bit)).text);
    if (!bit_is_known(left, bit))
        text_say(words, _("It has no answer yet."));
    else if (bits_sum(left) & bit_value(bit))
        text_say(words, _("The answer was yes, so we added that to the sum."));
    else
        text_say(words, _("The answer was no, so it adds nothing."));
}

/* Before there is a tree, a question is one that is tried, or a price in the list. */
static void explain_trial(const Moment *moment, int64_t k, Explanation *explanation)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    const Split question = split_at(input->prices, game->left, k);
    if (game->left.low <= k && k <= game->trial.k) {
        narrate_trial(input, game, &question, &explanation->words);
        for (int answer = 0; answer < question.count; answer++)
            explanation_cite(explanation, cell_subject(game->table, question.parts[answer]));
    } else if (input->prices) {
        text_say(&explanation->words,
                 _("The input sets this price: \"at most %" PRId64 "?\" costs $%" PRId64
                   ", for a yes and for a no."),
                 k, question.price);
    } else {
        text_say(&explanation->words, _("We have not tried \"at most %" PRId64 "?\" yet."), k);
    }
}

/* Why the strategy asks this at the node. */
static void explain_choice(const Moment *moment, Position node, const Split *question,
                           Explanation *explanation)
{
    const Guess *game = moment->frame;
    const Table *table = game->table;
    text_say(&explanation->words, _("Here %" PRId64 " to %" PRId64 " are possible."), node.low,
             node.high);
    if (!table) {
        narrate_even_split(question, &explanation->words);
        return;
    }
    text_say(&explanation->words,
             _("The plan found that \"%s\" has the best worst case: %s = %" PRId64 "."),
             word_question(question).text, word_cell(table, node).text,
             strategy_cost(&game->strategy, node));
    explanation_cite(explanation, cell_subject(table, node));
}

static void explain_question(const Moment *moment, Subject subject, Explanation *explanation)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    Text *words = &explanation->words;
    Position node = guess_opening(input);
    Split question = strategy_split(&game->strategy, node);
    while (question_subject(&question) != subject) {
        node = question.parts[split_answer(&question, subject_number(subject))];
        question = strategy_split(&game->strategy, node);
    }

    const bool is_whole = moment->kind != GUESS_READ;
    const bool has_passed =
        position_holds(node, game->left.low) && position_size(node) > position_size(game->left);
    if (!is_whole && position_comes_after(node, game->left)) {
        text_say(words, _("Here %" PRId64 " to %" PRId64 " are possible."), node.low, node.high);
        text_say(words, _("We have not taken their question from the table yet."));
        explanation_cite(explanation, cell_subject(game->table, node));
    } else if (is_whole && !has_passed && !position_holds(game->left, node.low)) {
        text_say(words, _("This question, for %" PRId64 " to %" PRId64 ", will never be asked."),
                 node.low, node.high);
        blame(game, node.low, explanation);
    } else {
        explain_choice(moment, node, &question, explanation);
        if (is_whole && has_passed)
            text_say(words, _("The answer was \"%s\"."),
                     _(word_answer(input->form, split_answer(&question, game->left.low))));
    }
}

static void explain_cell(const Moment *moment, Slot slot, Explanation *explanation)
{
    const Guess *game = moment->frame;
    const Table *table = game->table;
    const Stamp stamp = table->stamp[slot.row][slot.column];
    const Position cell = slot_position(table, slot);
    const Label name = word_cell(table, cell);
    Text *words = &explanation->words;
    if (!stamp_shows(stamp, moment)) {
        if (table->prices)
            text_say(words, _("%s is for the range from %d to %d."), name.text, slot.row,
                     slot.column);
        else
            text_say(words, _("%s is for this case. Noes left: %d. Numbers: %d."), name.text,
                     slot.row, slot.column);
        if (moment->subject == slot_subject(table, slot))
            text_say(words, _("It gets its value when we have tried every first question."));
        else
            text_say(words, _("It is still empty, because the smaller cases come first."));
        return;
    }

    explanation->step = stamp;
    if (position_size(cell) == 1) {
        text_say(words, _("%s = 0: one number needs no question."), name.text);
    } else if (cell.noes == 1) {
        text_say(
            words,
            _("%s = %" PRId64
              ": the only no must end the game, so each question tests only the highest number."),
            name.text, strategy_cost(&game->strategy, cell));
    } else {
        const Split question = strategy_split(&game->strategy, cell);
        narrate_best(game, cell, split_pivot(&question), words);
        for (int answer = 0; answer < question.count; answer++)
            explanation_cite(explanation, cell_subject(table, question.parts[answer]));
    }
}

void guess_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Guess *game = moment->frame;
    const int64_t number = subject_number(subject);
    if (subject >= answer_subject(MAX_ANSWERS))
        explain_cell(moment, subject_slot(game->table, subject), explanation);
    else if (subject == number_subject(number))
        explain_number(moment, number, explanation);
    else if (game->strategy.method == BY_ALL_BITS)
        explain_card(moment, (int)number - 1, explanation);
    else if (is_filling(moment))
        explain_trial(moment, number, explanation);
    else
        explain_question(moment, subject, explanation);
}
