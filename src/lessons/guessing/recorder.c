#include "lessons/guessing/recorder.h"

Recorder *guess_recorder_new(Trace *trace, const GuessInput *input)
{
    static const GuessMethod methods[] = {
        [FORM_AT_MOST] = BY_HALVES, [FORM_WITHIN] = BY_THIRDS, [FORM_BIT] = BY_ALL_BITS};
    const int depth = questions_needed(input->n, answer_count(input->form));
    Recorder *recorder = NEW(trace->arena, Recorder, 1);
    *recorder = (Recorder){trace, input, trace_frame(trace, sizeof(Guess))};
    *recorder->game = (Guess){{methods[input->form], .depth = depth}, .left = guess_opening(input)};
    return recorder;
}

bool number_is_at_most(const Recorder *recorder, int64_t k)
{
    return recorder->game->left.high <= k;
}

void guess_record_start(Recorder *recorder)
{
    step(recorder->trace, GUESS_START, NO_SUBJECT);
}

void guess_record_question(Recorder *recorder, const int64_t terms[2])
{
    const GuessInput *input = recorder->input;
    Guess *game = recorder->game;
    if (game->questions == 0)
        game->asked = NEW(recorder->trace->arena, Exchange, (size_t)game->strategy.depth);
    guess_ask(game, guess_split(input, game->left, terms));
    step(recorder->trace, GUESS_ASK, question_subject(&game->question));

    trace_enter(recorder->trace);
    game->reply = responder_reply(input->secret, &game->strategy, &game->question);
    /* Against the cards all answers cost the same, so there is nothing to weigh. */
    if (responder_cheats(input) && input->form != FORM_BIT)
        step(recorder->trace, GUESS_WEIGH, question_subject(&game->question));
    guess_hear(game, game->reply.answer);
}

void guess_record_answer(Recorder *recorder)
{
    const Guess *game = recorder->game;
    game->asked[game->questions - 1].answered_at = trace_stamp(recorder->trace);
    step(recorder->trace, GUESS_ANSWER + game->reply.answer, question_subject(&game->question));
    trace_leave(recorder->trace);
}

void guess_record_range(Recorder *recorder, int64_t low, int64_t high)
{
    recorder->game->left.low = low;
    recorder->game->left.high = high;
    guess_record_answer(recorder);
}

int64_t guess_record_number(Recorder *recorder, int64_t number)
{
    recorder->game->left.low = recorder->game->left.high = number;
    step(recorder->trace, GUESS_DONE, number_subject(number));
    return number;
}
