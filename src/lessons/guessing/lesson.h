/* All that the five Lessons are put together from: keys, gauges, results, tutor and referee. */
#ifndef LESSONS_GUESSING_LESSON_H
#define LESSONS_GUESSING_LESSON_H

#include "base/language.h"
#include "lessons/guessing/play/referee.h"
#include "lessons/guessing/tutor/tutor.h"
#include "lessons/guessing/words.h"
#include "lessons/registry.h"

#define UP_TO_MAX_N .range = {1, GUESSING_MAX_N}
#define KEY_N(n) "n", VALUE_NUMBER, "the number is from 1 to n", .example = (n), UP_TO_MAX_N
#define KEY_SECRET                                                                                 \
    "secret", VALUE_NUMBER, "the number of an honest responder, at most n",                        \
        .absent = "the responder cheats", UP_TO_MAX_N

#define TABLE_EVENTS (AT(GUESS_SET) | AT(GUESS_READ) | AT(GUESS_PLAY) | AT(GUESS_ASK))
#define TABLE_EVENT_NAME "a cell, a node or a question"

/* Makes the input of `game` and the secret, unless that is more than n. */
bool guess_prepare(GuessInput game, const Value *secret, Arena *arena, const void **result,
                   Error *error);

void guess_measure(const Moment *moment, Gauges *gauges);
void guess_report(const Moment *end, Result *result);

/* The end of an exercise file: a secret, or nothing. */
bool guess_read_secret(ExerciseFile *file, Error *error);
void guess_answer(const Moment *end, Text *line, Text *hint);

/* For the games whose only keys are n and secret. */
extern const Exercise guess_exercise;

#endif
