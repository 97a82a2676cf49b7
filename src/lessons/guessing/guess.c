#include "lessons/guessing/guess.h"

static Split halve(const void *context, Position position)
{
    (void)context;
    const int64_t k = (position.low + position.high) / 2;
    return (Split){2, {[ANSWER_YES] = {position.low, k}, [ANSWER_NO] = {k + 1, position.high}}};
}

static int64_t count_halvings(const void *context, Position position)
{
    (void)context;
    int64_t halvings = 0;
    for (int64_t size = position_size(position); size > 1; size = (size + 1) / 2)
        halvings++;
    return halvings;
}

const Strategy halving = {.split = halve, .cost_to_finish = count_halvings};

void guess_run(Trace *trace, const void *input)
{
    const Responder responder = ((const GuessInput *)input)->responder;
    Guess *game = trace_frame(trace, sizeof *game);
    game->left = guess_opening(input);
    step(trace, GUESS_START, NO_SUBJECT);

    while (game->left.low < game->left.high) {
        game->asked_at = game->left;
        game->question = halve(NULL, game->left);
        game->questions++;
        const Subject subject = question_subject(&game->question);
        step(trace, GUESS_ASK, subject);

        trace_enter(trace);
        game->reply = responder_reply(responder, &halving, &game->question);
        if (responder_cheats(responder))
            step(trace, GUESS_WEIGH, subject);
        game->left = game->question.parts[game->reply.answer];
        step(trace, game->reply.answer == ANSWER_YES ? GUESS_YES : GUESS_NO, subject);
        trace_leave(trace);
    }
    step(trace, GUESS_DONE, number_subject(game->left.low));
}
