#include "lessons/guessing/game_words.h"

const Wording at_most_wording = {word_at_most, word_more_questions, {"yes", "no"}};

Label word_at_most(const Split *question)
{
    return label("at most %" PRId64 "?", split_pivot(question));
}

Label word_more_questions(int64_t cost)
{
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

void narrate_problem(const GuessInput *input, const char *means, Text *text)
{
    if (input->n == 1) {
        text_add(text, "Find a number from 1 to 1: there is nothing to ask.");
        return;
    }
    text_add(text, "Find a number from 1 to %" PRId64 " %s. The responder ", input->n, means);
    if (responder_cheats(input->responder))
        text_add(text, "cheats: it has chosen none, and answers to make the game last.");
    else
        text_add(text, "thinks of %" PRId64 " and answers honestly.", input->responder.secret);
}

static int count_answers(const Wording *wording)
{
    return wording->answers[MAX_ANSWERS - 1] ? MAX_ANSWERS : 2;
}

/* A list of sizes would be lost among the commas that group digits, so only two are told. */
void narrate_even_split(const Wording *wording, const Split *question, Text *text)
{
    const int64_t most = position_size(question->parts[0]);
    const int64_t least = position_size(question->parts[question->count - 1]);
    text_add(text, "Asking \"%s\" ", wording->question(question).text);
    if (question->count < count_answers(wording))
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
    const Label after_yes = yes == 0 ? label("nothing more") : input->wording->cost(yes);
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
                 no == 0 ? "nothing" : input->wording->cost(no).text);
    else
        text_add(text, ". After a yes it can force %s; after a no, %s.", after_yes.text,
                 no == 0 ? "none" : label("only %" PRId64, no).text);
}

static void narrate_reason(const GuessInput *input, const Guess *game, Text *text)
{
    const int said = game->reply.answer;
    const char *answer = input->wording->answers[said];
    const int64_t cost = game->reply.costs[said];
    const int64_t gain = cost - game->reply.costs[1 - said];
    if (!responder_cheats(input->responder))
        text_add(text, "%" PRId64 " is %s %" PRId64 ", so the answer is %s.",
                 input->responder.secret, said == ANSWER_YES ? "at most" : "more than",
                 split_pivot(&game->question), answer);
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

static void narrate_answer(const GuessInput *input, const Guess *game, Text *text)
{
    narrate_reason(input, game, text);
    text_add(text, " That rules out %s.",
             word_range(game->question.parts[1 - game->reply.answer]).text);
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
    int64_t reach = 1;
    for (int i = 1; i < worst; i++)
        reach *= answers;

    narrate_number(game, text);
    text_add(text, ".");
    if (game->questions < worst)
        text_add(text, " That was luck: the deepest leaves of this tree take %d.", worst);
    else if (worst > 1)
        text_add(text, " No strategy can promise fewer: %s can tell only %s numbers apart.",
                 count_questions(worst - 1).text, label_grouped(reach).text);
}

void narrate_play(const Moment *moment, Text *text)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    switch (moment->kind) {
    case GUESS_ASK:
        text_add(text, "%s numbers are left. ", label_grouped(position_size(game->left)).text);
        narrate_even_split(input->wording, &game->question, text);
        break;
    case GUESS_WEIGH:
        narrate_weighing(input, game, text);
        break;
    case GUESS_DONE:
        narrate_result(game, count_answers(input->wording), text);
        break;
    default:
        narrate_answer(input, game, text);
    }
}
