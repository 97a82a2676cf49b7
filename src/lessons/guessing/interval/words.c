/* The narration of guess-interval. */
#include "lessons/guessing/guessing.h"

static void narrate_outlook(const GuessInput *input, const Guess *game, Text *text)
{
    const int64_t *costs = game->reply.costs;
    const Label most = word_cost(input, costs[ANSWER_BELOW]);
    text_add(text, "The cheater looks ahead");
    if (costs[ANSWER_BELOW] == 0)
        text_add(text, ", but every answer leaves one number: it can put off the end no longer.");
    else if (costs[ANSWER_BELOW] == costs[ANSWER_ABOVE])
        text_add(text, ": whichever of the three it says, it can force %s.", most.text);
    else if (costs[ANSWER_BELOW] == costs[ANSWER_WITHIN])
        text_add(text, ". After below or within it can force %s; after above, one fewer.",
                 most.text);
    else
        text_add(text, ". After below it can force %s; after within or above, one fewer.",
                 most.text);
}

static void narrate_third(const GuessInput *input, const Guess *game, Text *text)
{
    const int said = game->reply.answer;
    const char *answer = word_answer(FORM_WITHIN, said);
    if (!responder_cheats(input))
        text_add(text, "%" PRId64 " lies %s %s, and the responder says so.", input->secret, answer,
                 word_interval(&game->question).text);
    else if (game->reply.costs[said] == game->reply.costs[ANSWER_WITHIN])
        text_add(text, "No answer costs more than %s, and on a tie the cheater takes the lowest.",
                 answer);
    else
        text_add(text, "The cheater says %s, since that makes the game one question longer.",
                 answer);
    text_add(text, " Of %s numbers, that leaves only %s.",
             label_grouped(position_size(game->asked_at)).text, word_range(game->left).text);
}

void narrate_thirds(const Moment *moment, Text *text)
{
    if (moment->kind == GUESS_START)
        narrate_problem(moment->input, "by hearing if it is below, within or above [a,b]", text);
    else if (moment->kind == GUESS_WEIGH)
        narrate_outlook(moment->input, moment->frame, text);
    else if (moment->kind >= GUESS_ANSWER)
        narrate_third(moment->input, moment->frame, text);
    else
        narrate_play(moment, text);
}
