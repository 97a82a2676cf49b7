/* The parts of a Lesson that the guessing games share: keys, gauges, results and exercise. */
#ifndef LESSONS_GUESSING_GAME_LESSON_H
#define LESSONS_GUESSING_GAME_LESSON_H

#include "engine/lesson.h"
#include "lessons/guessing/game.h"

#define AT_ANSWER(answer) AT(GUESS_ANSWER + (answer))
#define AT_QUESTION (AT(GUESS_ASK) | AT(GUESS_WEIGH))

/* The keys of every game but guess-limited: n or the costs, and then the secret. */
enum { GUESS_SIZE, GUESS_SECRET };

#define KEY_N(n)                                                                                   \
    {                                                                                              \
        "n", VALUE_NUMBER, "the number is from 1 to n", .example = (n), .range = {                 \
            1,                                                                                     \
            GUESSING_MAX_N                                                                         \
        }                                                                                          \
    }
#define KEY_SECRET                                                                                 \
    {                                                                                              \
        "secret", VALUE_NUMBER, "the number of an honest responder, at most n",                    \
            .absent = "the responder cheats", .range = {                                           \
                1,                                                                                 \
                GUESSING_MAX_N                                                                     \
            }                                                                                      \
    }

/* An input with no limit on noes and no prices. NULL if the secret is more than n. */
GuessInput *guess_input_new(int64_t n, const Value *secret, const Wording *wording, Arena *arena,
                            Error *error);

/* For the games whose only keys are n and secret. */
bool guess_prepare(const Value *values, const Wording *wording, Arena *arena, const void **input,
                   Error *error);

void gauge_range(Gauges *gauges, const Guess *game);
void gauge_secret(Gauges *gauges, const GuessInput *input);
/* The questions asked, and the secret. */
void gauge_progress(Gauges *gauges, const Moment *moment);
/* All five of a game without a plan. `terms` are those of the latest question. */
void gauge_plain_game(Gauges *gauges, const Moment *moment, const char *name, Label terms);

void guess_report(const Moment *end, Result *result);

/* The end of an exercise file: a secret, or nothing. */
bool guess_read_secret(ExerciseFile *file, Error *error);
void guess_answer(const Moment *end, Text *line, Text *hint);

/* For the games whose only keys are n and secret. */
extern const Exercise guess_exercise;

extern const struct Game guess_game, guess_limited_game, guess_cost_game, guess_interval_game,
    guess_bits_game;

#endif
