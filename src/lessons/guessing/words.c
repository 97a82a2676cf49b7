/* The sentences that the guessing games share. */
#include "lessons/guessing/guessing.h"

static Label word_problem(const GuessInput *input, const char *n, const char *noes)
{
    if (input->prices)
        return label(_("Find a number from 1 to %s at the least cost. Each question has a price."),
                     n);
    if (limits_noes(input))
        return label(
            PLURAL("Find a number from 1 to %s in few questions. We may hear \"no\" only %s time.",
                   "Find a number from 1 to %s in few questions. We may hear \"no\" only %s times.",
                   input->noes),
            n, noes);
    if (input->form == FORM_BIT)
        return label(_("Find a number from 1 to %s by asking which of the cards it is on."), n);
    if (input->form == FORM_WITHIN)
        return label(_("Find a number from 1 to %s in the fewest \"within [a,b]?\" questions."), n);
    return label(_("Find a number from 1 to %s in the fewest \"at most k?\" questions."), n);
}

/* Numbers that are too long for the line go by their letters. */
void guess_state_problem(const void *problem, Text *text)
{
    const GuessInput *input = problem;
    const Label noes = label_number(input->noes);
    const Label lines[] = {word_problem(input, label_number(input->n).text, noes.text),
                           word_problem(input, "n", noes.text), word_problem(input, "n", "h")};
    size_t i = 0;
    while (i + 1 < COUNT_OF(lines) && text_columns(lines[i].text) > PROBLEM_MAX_WIDTH)
        i++;
    text_say(text, "%s", lines[i].text);
}

void narrate_responder(const GuessInput *input, Text *text)
{
    if (input->n == 1)
        text_say(text, _("It can only be 1, so there is nothing to ask."));
    else if (!responder_cheats(input))
        text_say(text, _("The responder thinks of %" PRId64 " and tells the truth."),
                 input->secret);
    else if (input->form == FORM_BIT)
        text_say(text, _("A cheater answers, but it cannot make this game longer."));
    else
        text_say(text, _("A cheater answers: it has no number, and wants a long game."));
}

void narrate_range(Position range, Text *text)
{
    text_say(text,
             position_size(range) == 2 ? _("%" PRId64 " and %" PRId64 " are possible.")
                                       : _("%" PRId64 " to %" PRId64 " are possible."),
             range.low, range.high);
}

void narrate_left(Position left, Text *text)
{
    const int64_t size = position_size(left);
    if (size == 1)
        text_say(text, _("Only %" PRId64 " is still possible."), left.low);
    else if (left.known_bits == 0)
        text_say(text,
                 size == 2 ? _("Only %" PRId64 " and %" PRId64 " are still possible.")
                           : _("Only %" PRId64 " to %" PRId64 " are still possible."),
                 left.low, left.high);
    else
        text_say(text,
                 PLURAL("%s number is still possible.", "%s numbers are still possible.", size),
                 label_grouped(size).text);
}

/* A list of sizes would be lost among the commas that group digits, so only two are told. */
void narrate_even_split(const Split *question, Text *text)
{
    const int64_t most = position_size(question->parts[0]);
    const int64_t least = position_size(question->parts[question->count - 1]);
    const Label name = word_question(question);
    if (most == 1)
        text_say(text, _("We ask \"%s\", because each answer leaves only one of them."), name.text);
    else if (most == least)
        text_say(text, _("We ask \"%s\", because it splits them into equal parts of %s."),
                 name.text, label_grouped(most).text);
    else
        text_say(text,
                 _("We ask \"%s\", because it splits them into almost equal parts, of %s or %s."),
                 name.text, label_grouped(most).text, label_grouped(least).text);
}

static void narrate_weighing(const GuessInput *input, const Guess *game, Text *text)
{
    const int64_t yes = game->reply.costs[ANSWER_YES];
    const int64_t no = game->reply.costs[ANSWER_NO];
    if (input->prices) {
        text_say(text,
                 _("The cheater wants us to pay a lot, so it compares its answers. After yes we "
                   "pay up to $%" PRId64 " more, and after no up to $%" PRId64 "."),
                 yes, no);
        return;
    }
    if (no >= COST_BROKEN)
        text_say(text, _("The cheater wants us to lose, so it compares its answers."));
    else
        text_say(text, _("The cheater wants a long game, so it compares its answers."));
    if (no > COST_BROKEN)
        text_say(text, _("No noes are left, so a no now makes us lose."));
    else if (no == COST_BROKEN && yes == COST_BROKEN)
        text_say(text, _("After yes and after no, it can say one no too many later."));
    else if (no == COST_BROKEN)
        text_say(text, _("After yes we are safe. After no it can say one no too many later."));
    else if (yes == 0 && no == 0)
        text_say(text, _("But each answer leaves one number, and ends the game."));
    else if (yes == no)
        text_say(text,
                 PLURAL("After yes and after no we need the same: %" PRId64 " more question.",
                        "After yes and after no we need the same: %" PRId64 " more questions.",
                        yes),
                 yes);
    else
        text_say(text,
                 PLURAL("After yes we need %" PRId64 " more question, and after no we need %" PRId64
                        ".",
                        "After yes we need %" PRId64
                        " more questions, and after no we need %" PRId64 ".",
                        yes),
                 yes, no);
}

static void narrate_truth(int64_t secret, const Split *question, Text *text)
{
    const int answer = split_answer(question, secret);
    if (question->form == FORM_AT_MOST)
        text_say(text,
                 answer == ANSWER_YES
                     ? _("The secret %" PRId64 " is at most %" PRId64 ", so the answer is yes.")
                     : _("The secret %" PRId64 " is more than %" PRId64 ", so the answer is no."),
                 secret, split_pivot(question));
    else if (answer == ANSWER_BELOW)
        text_say(text,
                 _("The secret %" PRId64 " is less than %" PRId64 ", so the answer is \"below\"."),
                 secret, question->terms[0]);
    else if (answer == ANSWER_ABOVE)
        text_say(text,
                 _("The secret %" PRId64 " is more than %" PRId64 ", so the answer is \"above\"."),
                 secret, question->terms[1]);
    else
        text_say(text, _("The secret %" PRId64 " is in %s, so the answer is \"within\"."), secret,
                 word_interval(question).text);
}

static void narrate_choice(const GuessInput *input, const Guess *game, Text *text)
{
    const int said = game->reply.answer;
    const char *answer = _(word_answer(input->form, said));
    const Label asked = word_question(&game->question);
    const int64_t cost = game->reply.costs[said];
    const int64_t gain = cost - game->reply.costs[1 - said];
    if (gain == 0)
        text_say(text,
                 _("To \"%s\" the cheater says \"yes\": both answers are equally good for it."),
                 asked.text);
    else if (cost >= COST_BROKEN)
        text_say(text, _("To \"%s\" the cheater says \"%s\": then it can make us lose."),
                 asked.text, answer);
    else if (input->prices)
        text_say(text,
                 _("To \"%s\" the cheater says \"%s\": that costs us $%" PRId64
                   " more than the other answer."),
                 asked.text, answer, gain);
    else
        text_say(text,
                 PLURAL("To \"%s\" the cheater says \"%s\": the other answer would save us %" PRId64
                        " question.",
                        "To \"%s\" the cheater says \"%s\": the other answer would save us %" PRId64
                        " questions.",
                        gain),
                 asked.text, answer, gain);
}

void narrate_number(const Guess *game, Text *text)
{
    text_say(text,
             PLURAL("The number is %" PRId64 ", found in %" PRId64 " question.",
                    "The number is %" PRId64 ", found in %" PRId64 " questions.", game->questions),
             game->left.low, game->questions);
}

/* And why no strategy whose questions have this many answers can promise fewer. */
static void narrate_result(const Guess *game, int answers, Text *text)
{
    const int worst = game->strategy.depth;
    narrate_number(game, text);
    if (game->questions < worst)
        text_say(text, _("That was luck: the longest path of this tree takes %d."), worst);
    else if (worst > 1)
        text_say(text,
                 PLURAL("No strategy can promise fewer: %d question is enough only up to n = %s.",
                        "No strategy can promise fewer: %d questions are enough only up to n = %s.",
                        worst - 1),
                 worst - 1, label_grouped(numbers_told_apart(worst - 1, answers)).text);
}

void narrate_trial(const GuessInput *input, const Guess *game, const Split *question, Text *text)
{
    const int64_t yes = strategy_cost(&game->strategy, question->parts[ANSWER_YES]);
    const int64_t no = strategy_cost(&game->strategy, question->parts[ANSWER_NO]);
    const int64_t rest = max_int64(yes, no);
    if (input->prices)
        text_say(text,
                 _("Try \"at most %" PRId64 "?\", for $%" PRId64 ". The table says $%" PRId64
                   " more after yes, and $%" PRId64 " after no."),
                 split_pivot(question), question->price, yes, no);
    else
        text_say(text,
                 PLURAL("Try \"at most %" PRId64 "?\" first. The table says %" PRId64
                        " more question after yes, and %" PRId64 " after no.",
                        "Try \"at most %" PRId64 "?\" first. The table says %" PRId64
                        " more questions after yes, and %" PRId64 " after no.",
                        yes),
                 split_pivot(question), yes, no);
    text_say(text, _("Worst case: %s + %s = %s."), word_amount(input, question->price).text,
             word_amount(input, rest).text, word_amount(input, question->price + rest).text);
}

static void narrate_try(const GuessInput *input, const Guess *game, Text *text)
{
    const Trial *trial = &game->trial;
    const Split question = split_at(input->prices, game->left, trial->k);
    narrate_trial(input, game, &question, text);
    if (trial->k != trial->best_k)
        text_say(text, _("The best worst case is still %s."),
                 word_amount(input, trial->best_cost).text);
    else if (trial->k > game->left.low)
        text_say(text, _("That is the best so far."));
}

void narrate_best(const Guess *game, Position cell, int64_t k, Text *text)
{
    const Table *table = game->table;
    const Split question = split_at(table->prices, cell, k);
    const Position yes = question.parts[ANSWER_YES];
    const Position no = question.parts[ANSWER_NO];
    text_say(text,
             _("No first question is better than \"at most %" PRId64 "?\", so %s = %" PRId64
               " + max(%s, %s) = %" PRId64 " + max(%" PRId64 ", %" PRId64 ") = %" PRId64 "."),
             k, word_cell(table, cell).text, question.price, word_cell(table, yes).text,
             word_cell(table, no).text, question.price, strategy_cost(&game->strategy, yes),
             strategy_cost(&game->strategy, no), strategy_worst(&game->strategy, &question));
}

void narrate_play(const Moment *moment, Text *text)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    const int64_t size = position_size(game->left);
    switch (moment->kind) {
    case GUESS_START:
        text_say(
            text,
            _("Find a number from 1 to %" PRId64 " by asking \"at most k?\" about the middle."),
            input->n);
        narrate_responder(input, text);
        break;
    case GUESS_TRY:
        narrate_try(input, game, text);
        break;
    case GUESS_ASK:
        text_say(text, PLURAL("%s number is possible.", "%s numbers are possible.", size),
                 label_grouped(size).text);
        narrate_even_split(&game->question, text);
        break;
    case GUESS_WEIGH:
        narrate_weighing(input, game, text);
        break;
    case GUESS_DONE:
        narrate_result(game, answer_count(input->form), text);
        break;
    default:
        if (responder_cheats(input))
            narrate_choice(input, game, text);
        else
            narrate_truth(input->secret, &game->question, text);
        narrate_left(game->left, text);
    }
}
