#include "lessons/guessing/game.h"

Guess *guess_begin(Trace *trace, const GuessInput *input, Strategy strategy)
{
    Guess *game = trace_frame(trace, sizeof *game);
    game->strategy = strategy;
    game->left = guess_opening(input);
    return game;
}

void guess_ask(Guess *game, Split question)
{
    game->asked_at = game->left;
    game->question = question;
    game->questions++;
    game->spent += question.price;
}

void guess_hear(Guess *game, int answer)
{
    game->reply.answer = answer;
    game->left = game->question.parts[answer];
}

void guess_play(Trace *trace, const GuessInput *input, Guess *game)
{
    const Strategy *strategy = &game->strategy;
    while (strategy_asks(strategy, game->left)) {
        guess_ask(game, strategy_split(strategy, game->left));
        const Subject subject = question_subject(&game->question);
        step(trace, GUESS_ASK, subject);

        trace_enter(trace);
        game->reply = responder_reply(input->responder, strategy, &game->question);
        if (guess_weighs(input, game))
            step(trace, GUESS_WEIGH, subject);
        guess_hear(game, game->reply.answer);
        step(trace, GUESS_ANSWER + game->reply.answer, subject);
        trace_leave(trace);
    }
    step(trace, GUESS_DONE, number_subject(game->left.low));
}

void guess_run_with(Trace *trace, const GuessInput *input, Strategy strategy)
{
    Guess *game = guess_begin(trace, input, strategy);
    step(trace, GUESS_START, NO_SUBJECT);
    guess_play(trace, input, game);
}
