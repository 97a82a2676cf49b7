#include "lessons/guessing/game_lesson.h"

GuessInput *guess_input_new(int64_t n, const Value *secret, const Wording *wording, Arena *arena,
                            Error *error)
{
    if (secret->is_set && secret->number > n) {
        error_set(error, "secret", "secret must be from 1 to n, which is %s, not %s",
                  label_number(n).text, label_number(secret->number).text);
        return NULL;
    }
    GuessInput *input = NEW(arena, GuessInput, 1);
    *input =
        (GuessInput){n, {secret->is_set ? secret->number : 0}, wording, .noes = NOES_UNLIMITED};
    return input;
}

bool guess_prepare(const Value *values, const Wording *wording, Arena *arena, const void **input,
                   Error *error)
{
    *input =
        guess_input_new(values[GUESS_SIZE].number, &values[GUESS_SECRET], wording, arena, error);
    return *input != NULL;
}

void gauge_range(Gauges *gauges, const Guess *game)
{
    gauge(gauges, "low", label_number(game->left.low));
    gauge(gauges, "high", label_number(game->left.high));
}

void gauge_secret(Gauges *gauges, const GuessInput *input)
{
    gauge(gauges, "secret",
          responder_cheats(input->responder) ? label("none: it cheats")
                                             : label_number(input->responder.secret));
}

void gauge_progress(Gauges *gauges, const Moment *moment)
{
    const Guess *game = moment->frame;
    gauge(gauges, "asked",
          label("%" PRId64 " of %s%d", game->questions, game->strategy.is_fixed ? "" : "at most ",
                game->strategy.depth));
    gauge_secret(gauges, moment->input);
}

void gauge_plain_game(Gauges *gauges, const Moment *moment, const char *name, Label terms)
{
    const Guess *game = moment->frame;
    gauge_range(gauges, game);
    gauge(gauges, name, game->questions > 0 ? terms : label("none yet"));
    gauge_progress(gauges, moment);
}

void guess_report(const Moment *end, Result *result)
{
    const Guess *game = end->frame;
    result_number(result, "number", game->left.low);
    result_number(result, "questions", game->questions);
}

bool guess_read_secret(ExerciseFile *file, Error *error)
{
    return list_count(file->rest) == 0 ||
           (exercise_set_word(file, "secret", error) && exercise_end(file, error));
}

void guess_answer(const Moment *end, Text *line, Text *hint)
{
    const Guess *game = end->frame;
    (void)hint;
    text_add(line, "%" PRId64 " %" PRId64, game->left.low, game->questions);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return exercise_set_word(file, "n", error) && guess_read_secret(file, error);
}

const Exercise guess_exercise = {
    "n, then the secret if there is one. The answer is the number and the questions asked.",
    read_exercise,
    guess_answer,
};
