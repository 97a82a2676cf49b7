/* The sentences that the guessing games share. */
#include <string.h>

#include "lessons/guessing/guessing.h"

enum { LEAST_GROUPED = 1000, LONGEST_WHOLE_NUMBER = 7 };

/* Beside counts whose digits are grouped, a comma between long numbers would read as one more. */
Label word_interval(const Split *question)
{
    const char *between = question->terms[1] < LEAST_GROUPED ? "," : " to ";
    return label("[%" PRId64 "%s%" PRId64 "]", question->terms[0], between, question->terms[1]);
}

Label word_question(const Split *question)
{
    if (question->form == FORM_WITHIN)
        return label("within %s?", word_interval(question).text);
    return label(question->form == FORM_BIT ? "bit %" PRId64 "?" : "at most %" PRId64 "?",
                 question->terms[0]);
}

/* Three questions must fit side by side, so a long number keeps only its ends. */
static Label shorten(int64_t number)
{
    const Label whole = label_number(number);
    const size_t length = strlen(whole.text);
    return length <= LONGEST_WHOLE_NUMBER ? whole
                                          : label("%.2s…%s", whole.text, whole.text + length - 4);
}

Label word_node(const GuessInput *input, const Split *question)
{
    if (input->prices)
        return label("≤%" PRId64 " $%" PRId64, split_pivot(question), question->price);
    if (input->form == FORM_AT_MOST)
        return label("≤ %" PRId64 "?", split_pivot(question));
    if (input->form == FORM_BIT)
        return word_question(question);
    if (question->terms[0] == question->terms[1])
        return label("%s?", shorten(question->terms[0]).text);
    return label("%s-%s?", shorten(question->terms[0]).text, shorten(question->terms[1]).text);
}

const char *word_answer(QuestionForm form, int answer)
{
    static const char *const places[MAX_ANSWERS] = {N_("below"), N_("within"), N_("above")};
    return form == FORM_WITHIN ? places[answer] : answer == ANSWER_YES ? N_("yes") : N_("no");
}

Label word_cost(const GuessInput *input, int64_t cost)
{
    if (input->prices)
        return label("$%" PRId64 " more", cost);
    if (cost >= COST_BROKEN)
        return label(cost == COST_BROKEN ? "a forbidden no later" : "a forbidden no");
    return cost == 0 ? label("game over") : label_count(cost, "more question", "more questions");
}

Label count_questions(int64_t count)
{
    return label_count(count, "question", "questions");
}

Label count_noes(int64_t count)
{
    return label_count(count, "no", "noes");
}

Label word_range(Position range)
{
    if (position_size(range) == 1)
        return label_number(range.low);
    return label("%" PRId64 " %s %" PRId64, range.low, position_size(range) == 2 ? "and" : "to",
                 range.high);
}

Label word_left(Position left)
{
    if (left.known_bits != 0 && position_size(left) > 1)
        return label("%s numbers", label_grouped(position_size(left)).text);
    return word_range(left);
}

Label word_cell(const Table *table, Position position)
{
    const Slot slot = table_slot(table, position);
    return label("%s(%d,%d)", table->prices ? "C" : "M", slot.row, slot.column);
}

void narrate_problem(const GuessInput *input, const char *means, Text *text)
{
    if (input->n == 1) {
        text_add(text, "Find a number from 1 to 1: there is nothing to ask.");
        return;
    }
    text_add(text, "Find a number from 1 to %" PRId64 " %s. The responder ", input->n, means);
    if (responder_cheats(input))
        text_add(text, "cheats: it has chosen none, and answers to make the game last.");
    else
        text_add(text, "thinks of %" PRId64 " and answers honestly.", input->secret);
}

/* A list of sizes would be lost among the commas that group digits, so only two are told. */
void narrate_even_split(const Split *question, Text *text)
{
    const int64_t most = position_size(question->parts[0]);
    const int64_t least = position_size(question->parts[question->count - 1]);
    text_add(text, "Asking \"%s\" ", word_question(question).text);
    if (question->count < answer_count(question->form))
        text_add(text, "tells them apart; neither lies above.");
    else if (most == least)
        text_add(text, "leaves %s whatever the answer.", label_grouped(most).text);
    else
        text_add(text, "leaves %s or %s: as even as can be.", label_grouped(most).text,
                 label_grouped(least).text);
}

static void narrate_weighing(const GuessInput *input, const Guess *game, Text *text)
{
    const int64_t yes = game->reply.costs[ANSWER_YES];
    const int64_t no = game->reply.costs[ANSWER_NO];
    const Label after_yes = yes == 0 ? label("nothing more") : word_cost(input, yes);
    text_add(text, "The cheater looks ahead");
    if (no > COST_BROKEN)
        text_add(text, ": no noes are left, so a no now would break the rule.");
    else if (no == COST_BROKEN && yes == COST_BROKEN)
        text_add(text, ": whether it says yes or no, it can force a no too many later.");
    else if (no == COST_BROKEN)
        text_add(text, ". After a yes the noes will last; after a no it can force one too many.");
    else if (yes == no && position_size(game->asked_at) == 2)
        text_add(text, ", but either answer leaves one number: it can put off the end no longer.");
    else if (yes == no)
        text_add(text, ": whether it says yes or no, it can force %s.", after_yes.text);
    else if (no > yes || input->prices)
        text_add(text, ". After a yes it can force %s; after a no, %s.", after_yes.text,
                 no == 0 ? "nothing" : word_cost(input, no).text);
    else
        text_add(text, ". After a yes it can force %s; after a no, %s.", after_yes.text,
                 no == 0 ? "none" : label("only %" PRId64, no).text);
}

static void narrate_reason(const GuessInput *input, const Guess *game, Text *text)
{
    const int said = game->reply.answer;
    const char *answer = word_answer(input->form, said);
    const int64_t cost = game->reply.costs[said];
    const int64_t gain = cost - game->reply.costs[1 - said];
    if (!responder_cheats(input))
        text_add(text, "%" PRId64 " is %s %" PRId64 ", so the answer is %s.", input->secret,
                 said == ANSWER_YES ? "at most" : "more than", split_pivot(&game->question),
                 answer);
    else if (gain == 0)
        text_add(text, "Both answers cost the same, and on a tie the cheater says %s.", answer);
    else if (cost >= COST_BROKEN)
        text_add(text, "The cheater says %s, since breaking the rule outranks all else.", answer);
    else if (input->prices)
        text_add(text, "The cheater says %s, since that makes the game $%" PRId64 " dearer.",
                 answer, gain);
    else
        text_add(text, "The cheater says %s, since that makes the game %s longer.", answer,
                 gain == 1 ? "one question" : count_questions(gain).text);
}

void narrate_number(const Guess *game, Text *text)
{
    text_add(text, "The number is %" PRId64 ", found in %s", game->left.low,
             count_questions(game->questions).text);
}

/* And why no strategy whose questions have this many answers can promise fewer. */
static void narrate_result(const Guess *game, int answers, Text *text)
{
    const int worst = game->strategy.depth;
    const int64_t reach = numbers_told_apart(worst - 1, answers);

    narrate_number(game, text);
    text_add(text, ".");
    if (game->questions < worst)
        text_add(text, " That was luck: the deepest leaves of this tree take %d.", worst);
    else if (worst > 1)
        text_add(text, " No strategy can promise fewer: %s can tell only %s numbers apart.",
                 count_questions(worst - 1).text, label_grouped(reach).text);
}

static void narrate_trial(const Guess *game, Text *text)
{
    const Table *table = game->table;
    const Trial *trial = &game->trial;
    const Split question = split_at(table->prices, game->left, trial->k);
    const Position yes = question.parts[ANSWER_YES];
    const Position no = question.parts[ANSWER_NO];
    const int64_t cost = strategy_worst(&game->strategy, &question);

    text_add(text, "Try \"%s\": a yes leaves %s = %" PRId64 ", a no %s = %" PRId64 ". ",
             word_question(&question).text, word_cell(table, yes).text,
             strategy_cost(&game->strategy, yes), word_cell(table, no).text,
             strategy_cost(&game->strategy, no));
    text_add(text, "With the worse of them it costs %" PRId64 " + %" PRId64 " = %" PRId64,
             question.price, cost - question.price, cost);
    if (trial->k == game->left.low)
        text_add(text, ".");
    else if (trial->k == trial->best_k)
        text_add(text, ", the best so far.");
    else
        text_add(text, ", no better than the %" PRId64 " we have.", trial->best_cost);
}

void narrate_best(const Guess *game, Position cell, int64_t k, Text *text)
{
    const Table *table = game->table;
    const Split question = split_at(table->prices, cell, k);
    const Position yes = question.parts[ANSWER_YES];
    const Position no = question.parts[ANSWER_NO];
    text_add(text, "No first question beats \"%s\", so %s = %" PRId64 " + max(%s, %s)",
             word_question(&question).text, word_cell(table, cell).text, question.price,
             word_cell(table, yes).text, word_cell(table, no).text);
    text_add(text, " = %" PRId64 " + max(%" PRId64 ", %" PRId64 ") = %" PRId64 ".", question.price,
             strategy_cost(&game->strategy, yes), strategy_cost(&game->strategy, no),
             strategy_worst(&game->strategy, &question));
}

void narrate_play(const Moment *moment, Text *text)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    switch (moment->kind) {
    case GUESS_START:
        narrate_problem(input, "by asking \"at most k?\"", text);
        break;
    case GUESS_TRY:
        narrate_trial(game, text);
        break;
    case GUESS_ASK:
        text_add(text, "%s numbers are left. ", label_grouped(position_size(game->left)).text);
        narrate_even_split(&game->question, text);
        break;
    case GUESS_WEIGH:
        narrate_weighing(input, game, text);
        break;
    case GUESS_DONE:
        narrate_result(game, answer_count(input->form), text);
        break;
    default:
        narrate_reason(input, game, text);
        text_add(text, " That rules out %s.",
                 word_range(game->question.parts[1 - game->reply.answer]).text);
    }
}
