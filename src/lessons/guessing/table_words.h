/* The sentences and gauges of the two games that plan with a table. */
#ifndef LESSONS_GUESSING_TABLE_WORDS_H
#define LESSONS_GUESSING_TABLE_WORDS_H

#include "lessons/guessing/table.h"
#include "run/lesson.h"

/* "M(2,8)" or "C(1,6)". */
Label word_cell(const Table *table, Position position);

void narrate_trial(const Guess *game, Text *text);
void gauge_trial(const Moment *moment, const char *cut_name, Gauges *gauges);

/* Whether the step belongs to the filling of the table. */
static inline bool is_filling(const Moment *moment)
{
    return ((const Guess *)moment->frame)->table && moment->kind <= GUESS_SET;
}

#endif
