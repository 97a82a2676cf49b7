/* Why each number, question and cell of a guessing game is as it is. */
#include "lessons/guessing/guessing.h"

/* Ends the sentence with the first answer that ruled the number out. */
static void blame(const Guess *game, int64_t number, Explanation *explanation)
{
    const Exchange *heard = game->asked;
    while (position_holds(heard->question.parts[heard->answer], number))
        heard++;
    text_add(&explanation->words, "question %d, \"%s\", got the answer %s.",
             (int)(heard - game->asked) + 1, word_question(&heard->question).text,
             word_answer(heard->question.form, heard->answer));
    explanation_cite(explanation, question_subject(&heard->question));
    explanation->step = heard->answered_at;
}

static void explain_foul(const Moment *moment, int64_t number, Text *words)
{
    const GuessInput *input = moment->input;
    const Strategy *strategy = &((const Guess *)moment->frame)->strategy;
    const Position node = strategy_leaf(strategy, guess_opening(input), number);
    if (node.noes < 0)
        text_add(words, " Its path takes %s, and the limit is %" PRId64 ".",
                 count_noes(input->noes - node.noes).text, input->noes);
}

static void explain_number(const Moment *moment, int64_t number, Explanation *explanation)
{
    const Guess *game = moment->frame;
    Text *words = &explanation->words;
    text_add(words, "%" PRId64 " ", number);
    if (moment->kind == GUESS_READ || game->questions == 0) {
        text_add(words, "is possible: no question has been asked yet.");
    } else if (!position_holds(game->left, number)) {
        text_add(words, "is ruled out: ");
        blame(game, number, explanation);
    } else if (position_size(game->left) == 1) {
        text_add(words, "is the only number that fits every answer.");
        explanation_cite(explanation, question_subject(&game->question));
    } else {
        text_add(words, "is one of the %s numbers that no answer has ruled out.",
                 label_grouped(position_size(game->left)).text);
    }
    if (((const GuessInput *)moment->input)->halves)
        explain_foul(moment, number, words);
}

static void explain_card(const Moment *moment, int bit, Explanation *explanation)
{
    const Position left = ((const Guess *)moment->frame)->left;
    Text *words = &explanation->words;
    text_add(words, "This card has the numbers with bit %d, worth %s. ", bit,
             label_grouped(bit_value(bit)).text);
    if (!bit_is_known(left, bit))
        text_add(words, "It has no answer yet.");
    else if (bits_sum(left) & bit_value(bit))
        text_add(words, "The answer was yes, so that went into the sum.");
    else
        text_add(words, "The answer was no, so it adds nothing.");
}

/* Why the strategy asks this at the node. */
static void explain_choice(const Moment *moment, Position node, const Split *question,
                           Explanation *explanation)
{
    const Guess *game = moment->frame;
    const Table *table = game->table;
    text_add(&explanation->words, "Here %s are left. ", word_range(node).text);
    if (!table) {
        narrate_even_split(question, &explanation->words);
        return;
    }
    text_add(&explanation->words,
             "%s = %" PRId64 " was reached by splitting off %s, so it asks \"%s\"",
             word_cell(table, node).text, strategy_cost(&game->strategy, node),
             word_range(question->parts[ANSWER_YES]).text, word_question(question).text);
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
        text_add(words, "Here %s are left. Their question has not been read from the table yet.",
                 word_range(node).text);
        explanation_cite(explanation, cell_subject(game->table, node));
    } else if (is_whole && !has_passed && !position_holds(game->left, node.low)) {
        text_add(words, "This question, for %s, will never be asked: ", word_range(node).text);
        blame(game, node.low, explanation);
    } else {
        explain_choice(moment, node, &question, explanation);
        if (is_whole && has_passed)
            text_add(words, " The answer was %s.",
                     word_answer(input->form, split_answer(&question, game->left.low)));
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
        text_add(words, "%s is for %s. %s", name.text,
                 table->prices
                     ? word_range(cell).text
                     : label("%s with %s", label_count(slot.column, "number", "numbers").text,
                             count_noes(slot.row).text)
                           .text,
                 moment->subject == slot_subject(table, slot)
                     ? "It gets its value when every first question has been tried."
                     : "Its turn has not come: the smaller cases are filled first.");
        return;
    }

    explanation->step = stamp;
    if (position_size(cell) == 1) {
        text_add(words, "%s = 0: one number needs no question.", name.text);
    } else if (cell.noes == 1) {
        text_add(
            words,
            "%s = %" PRId64
            ": the only no must end the game, so each question splits off just the highest number.",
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
    else if (is_filling(moment)) /* there is no tree yet, only the list of prices */
        text_add(&explanation->words,
                 "The input sets this price: asking \"at most %" PRId64 "?\" costs $%" PRId64
                 ", whatever the answer.",
                 number, game->table->prices[number - 1]);
    else
        explain_question(moment, subject, explanation);
}
