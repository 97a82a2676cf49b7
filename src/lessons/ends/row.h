/* The row of both lessons: how it is read, how it is taken, and the scores that come of it. */
#ifndef LESSONS_ENDS_ROW_H
#define LESSONS_ENDS_ROW_H

#include "engine/lesson.h"
#include "lessons/ends/state.h"

bool ends_prepare(const Value *values, Arena *arena, const void **input, Error *error);
bool ends_read_exercise(ExerciseFile *file, Error *error);
void ends_answer(const Moment *end, Text *line, Text *hint);
void ends_report_scores(const Moment *end, Result *result);

EndsGame ends_game_new(const Numbers *row, Arena *arena);
void ends_take(EndsGame *game, const Numbers *row, End end);
Sum ends_total(const Numbers *row);
/* The row as a[1] to a[n], so that an algorithm counts positions as the picture does. */
const Sum *ends_from_one(const Numbers *row, Arena *arena);

void ends_narrate_fold(const EndsGame *game, Text *text);
/* A number as it is written after a plus sign: in brackets if it is negative. */
Label ends_term(int64_t number);

#endif
